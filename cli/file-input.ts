import { once } from 'node:events';
import { createReadStream } from 'node:fs';

/** Limit for one file, or one line of a batch. The total size of a batch is unlimited. */
const MAX_BYTES = 16 * 1024 * 1024;
const TOO_LARGE_MESSAGE = `is larger than the limit of ${MAX_BYTES / 1024 / 1024} MB`;
const NEWLINE = 0x0a;

const FILE_ERROR_MESSAGES: Record<string, string> = {
  ENOENT: 'no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission denied',
};

const describePath = (path: string): string => (path === '-' ? 'standard input' : path);
const formatError = (error: unknown): string =>
  (error instanceof Error ? error.message : String(error)).replace(/\s+/g, ' ');

async function* readChunks(path: string): AsyncGenerator<Buffer> {
  try {
    yield* (path === '-' ? process.stdin : createReadStream(path)) as AsyncIterable<Buffer>;
  } catch (error) {
    const reason =
      FILE_ERROR_MESSAGES[(error as NodeJS.ErrnoException).code ?? ''] ?? formatError(error);
    throw new Error(`cannot read ${describePath(path)}: ${reason}`, { cause: error });
  }
}

const utf8Decoder = new TextDecoder('utf-8', { fatal: true });

function decodeUtf8(bytes: Buffer, name: string): string {
  try {
    return utf8Decoder.decode(bytes);
  } catch (error) {
    throw new Error(`${name} is not UTF-8 text; save it as UTF-8`, { cause: error });
  }
}

function parseJson(text: string, name: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Error(`${name} is not valid JSON: ${formatError(error)}`, { cause: error });
  }
}

/** Reads a UTF-8 file, or standard input for "-". */
export async function readText(path: string): Promise<string> {
  const chunks: Buffer[] = [];
  let byteCount = 0;
  for await (const chunk of readChunks(path)) {
    byteCount += chunk.length;
    if (byteCount > MAX_BYTES) throw new Error(`${describePath(path)} ${TOO_LARGE_MESSAGE}`);
    chunks.push(chunk);
  }
  return decodeUtf8(Buffer.concat(chunks), describePath(path));
}

export async function readJson(path: string): Promise<unknown> {
  return parseJson(await readText(path), describePath(path));
}

/** Yields the lines that each chunk completes. A line over `MAX_BYTES` is yielded as null. */
async function* readLines(path: string): AsyncGenerator<(Buffer | null)[]> {
  let parts: Buffer[] = [];
  let byteCount = 0;
  const appendPart = (part: Buffer): void => {
    byteCount += part.length;
    if (byteCount <= MAX_BYTES) parts.push(part);
  };
  const flushLine = (): Buffer | null => {
    const line = byteCount <= MAX_BYTES ? Buffer.concat(parts) : null;
    parts = [];
    byteCount = 0;
    return line;
  };

  for await (const chunk of readChunks(path)) {
    const lines: (Buffer | null)[] = [];
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
      appendPart(chunk.subarray(start, end));
      lines.push(flushLine());
      start = end + 1;
    }
    appendPart(chunk.subarray(start));
    yield lines;
  }
  yield [flushLine()];
}

/**
 * Prints one JSON line for each non-blank line of a JSON Lines file, in order. If a line cannot be
 * parsed or `processLine` throws, prints the result of `onLineError` instead.
 */
export async function processJsonLines(
  path: string,
  processLine: (line: unknown) => unknown,
  onLineError: (cause: string) => unknown,
): Promise<void> {
  // EPIPE means that the reader (such as `head`) closed the pipe, which is not an error.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
    process.exit(0);
  });

  const buildOutputLine = (bytes: Buffer | null, name: string): string => {
    try {
      if (!bytes) throw new Error(`${name} ${TOO_LARGE_MESSAGE}`);
      const text = decodeUtf8(bytes, name);
      return text.trim() ? `${JSON.stringify(processLine(parseJson(text, name)))}\n` : '';
    } catch (error) {
      return `${JSON.stringify(onLineError(formatError(error)))}\n`;
    }
  };

  let lineNumber = 0;
  for await (const lines of readLines(path)) {
    const output = lines.map((line) => buildOutputLine(line, `line ${++lineNumber}`)).join('');
    if (!process.stdout.write(output)) await once(process.stdout, 'drain');
  }
}
