import { convert, type FormatCallback } from 'html-to-text';
import { Parser } from 'htmlparser2';
import { AppError, ValidationError } from '../../domain/common/errors.js';
import {
  MAX_KNOWLEDGE_CHARACTERS,
  MAX_PASSAGES,
  type Passage,
} from '../../domain/hotlines/knowledge.js';
import { convertRowsToPassages, splitTextIntoPassages } from '../../domain/hotlines/passages.js';
import { parseCsv } from '../spreadsheets/csv.js';
import { checkPdfSize } from './pdf-size-limit.js';
import { checkZipSize } from './zip-size-limit.js';

export interface ParsedDocument {
  passages: Passage[];
  warnings: string[];
}

const MAX_UNZIPPED_BYTES = 40e6;
const MAX_INFLATED_PDF_BYTES = 100e6;
const MAX_PAGES = 3000;
const MAX_NESTING = 1000;
/** Above `MAX_PASSAGES`, to allow for blank rows. */
const MAX_CSV_ROWS = 3 * MAX_PASSAGES;

/**
 * Control and invisible characters cannot be stored or spoken, and can hide text from the owner.
 */
const stripInvisibleCharacters = (text: string): string =>
  text
    .normalize()
    .replace(/(?![\t\n\r\u200c\u200d])[\p{Cc}\p{Cf}\p{Cs}]/gu, (character) =>
      /\s/.test(character) && character !== '\ufeff' ? '\n' : '',
    );

function decodeUtf8(bytes: Uint8Array): string {
  const text = new TextDecoder().decode(bytes);
  if (/[\0\ufffd]/.test(text)) throw new ValidationError('It is not UTF-8 text. Save it as UTF-8.');
  return stripInvisibleCharacters(text);
}

const createPassageLimitError = (): AppError =>
  new ValidationError(`It holds more than the limit of ${MAX_PASSAGES} passages or rows.`);

function checkLength(characterCount: number): void {
  if (characterCount > MAX_KNOWLEDGE_CHARACTERS)
    throw new ValidationError(
      `It holds more than the limit of ${MAX_KNOWLEDGE_CHARACTERS} characters.`,
    );
}

function parseText(text: string): ParsedDocument {
  checkLength(text.length);
  return { passages: splitTextIntoPassages(text), warnings: [] };
}

const createPrefixFormatter =
  (prefix: string, lineBreakCount: number): FormatCallback =>
  (element, walk, builder) => {
    builder.openBlock({ leadingLineBreaks: lineBreakCount });
    builder.addLiteral(prefix);
    walk(element.children, builder);
    builder.closeBlock({
      trailingLineBreaks: lineBreakCount,
      blockTransform: (text) => text.replace(/\s+/g, ' '),
    });
  };

const formatCell: FormatCallback = (element, walk, builder) => {
  walk(element.children, builder);
  builder.addLiteral(' | ');
};

const HEADING_LEVELS = [1, 2, 3, 4, 5, 6];

/** Headings and tables are converted to Markdown syntax. */
const convertHtmlToText = (html: string): string =>
  convert(html, {
    wordwrap: false,
    limits: { maxInputLength: Infinity },
    formatters: {
      cell: formatCell,
      row: createPrefixFormatter('| ', 1),
      ...Object.fromEntries(
        HEADING_LEVELS.map((level) => [
          `h${level}`,
          createPrefixFormatter(`${'#'.repeat(level)} `, 2),
        ]),
      ),
    },
    selectors: [
      ...HEADING_LEVELS.map((level) => ({ selector: `h${level}`, format: `h${level}` })),
      ...['img', 'nav', 'svg', 'template', 'title'].map((tag) => ({
        selector: tag,
        format: 'skip',
      })),
      ...['dt', 'dd', 'summary', 'details'].map((tag) => ({ selector: tag, format: 'block' })),
      { selector: 'a', options: { ignoreHref: true } },
      { selector: 'tr', format: 'row' },
      { selector: 'td', format: 'cell' },
      { selector: 'th', format: 'cell' },
    ],
  });

/** Parse time is quadratic in the nesting depth. */
function checkNesting(html: string): void {
  let depth = 0;
  new Parser({
    onclosetag: () => void depth--,
    onopentagname() {
      if (++depth > MAX_NESTING)
        throw new ValidationError(`It is nested deeper than the limit of ${MAX_NESTING} tags.`);
    },
  }).end(html);
}

function parseHtml(html: string): ParsedDocument {
  checkNesting(html);
  return parseText(stripInvisibleCharacters(convertHtmlToText(html)));
}

async function parseDocx(bytes: Uint8Array): Promise<ParsedDocument> {
  await checkZipSize(bytes, MAX_UNZIPPED_BYTES);
  const { default: mammoth } = await import('mammoth');
  let imageCount = 0;
  const { value } = await mammoth.convertToHtml(
    { buffer: Buffer.from(bytes) },
    {
      convertImage: mammoth.images.imgElement(() => Promise.resolve({ src: String(++imageCount) })),
    },
  );
  const warnings = imageCount > 0 ? [`Its pictures (${imageCount}) were not read.`] : [];
  return { ...parseHtml(value), warnings };
}

interface TextChunk {
  items: { str: string; hasEOL: boolean }[];
}

/** Streams the text, so that parsing stops as soon as it exceeds `MAX_CHARACTERS`. */
async function extractPageTexts(bytes: Uint8Array): Promise<string[]> {
  const { getDocumentProxy } = await import('unpdf');
  const pdf = await getDocumentProxy(bytes, { verbosity: 0 });
  try {
    if (pdf.numPages > MAX_PAGES)
      throw new ValidationError(`It has more than the limit of ${MAX_PAGES} pages.`);
    const pages: string[] = [];
    let characterCount = 0;
    while (pages.length < pdf.numPages) {
      const page = await pdf.getPage(pages.length + 1);
      const chunkTexts: string[] = [];
      const appendChunk = ({ items }: TextChunk): void => {
        const chunkText = items.map(({ str, hasEOL }) => (hasEOL ? `${str}\n` : str)).join('');
        checkLength((characterCount += chunkText.length));
        chunkTexts.push(chunkText);
      };
      // PDF.js hangs if its stream is canceled without a reason, which exiting a `for await` loop
      // would do.
      await page.streamTextContent().pipeTo(new WritableStream({ write: appendChunk }));
      pages.push(chunkTexts.join(''));
    }
    return pages;
  } finally {
    await pdf.loadingTask.destroy();
  }
}

async function parsePdf(bytes: Uint8Array): Promise<ParsedDocument> {
  checkPdfSize(bytes, MAX_INFLATED_PDF_BYTES);
  const text = await extractPageTexts(bytes);
  const pages = text.map((page, index) =>
    splitTextIntoPassages(stripInvisibleCharacters(page), `page ${index + 1}`),
  );
  const blankPageNumbers = pages.flatMap((passages, index) =>
    passages.length === 0 ? [index + 1] : [],
  );
  const blankPageList = `${blankPageNumbers.slice(0, 20).join(', ')}${blankPageNumbers.length > 20 ? ' and more' : ''}`;
  return {
    passages: pages.flat(),
    warnings:
      blankPageNumbers.length > 0 ? [`No text on page ${blankPageList}: blank, or scanned.`] : [],
  };
}

function parseCsvDocument(bytes: Uint8Array): ParsedDocument {
  const text = decodeUtf8(bytes);
  checkLength(text.length);
  const { rows } = parseCsv(text, 'It', MAX_CSV_ROWS + 1);
  if (rows.length > MAX_CSV_ROWS) throw createPassageLimitError();
  return { passages: convertRowsToPassages(rows), warnings: [] };
}

function parseByExtension(
  extension: string,
  bytes: Uint8Array,
): ParsedDocument | Promise<ParsedDocument> {
  if (/^(?:md|markdown|txt|text)$/.test(extension)) return parseText(decodeUtf8(bytes));
  if (/^html?$/.test(extension)) return parseHtml(decodeUtf8(bytes));
  if (/^[ct]sv$/.test(extension)) return parseCsvDocument(bytes);
  if (extension === 'docx') return parseDocx(bytes);
  if (extension === 'pdf') return parsePdf(bytes);
  throw new ValidationError('Only Markdown, text, HTML, PDF, DOCX and CSV files can be read.');
}

function translateParserError(error: unknown, extension: string): unknown {
  if (error instanceof AppError) return error;
  const { name } = error as Error;
  if (name === 'PasswordException') return new ValidationError('It is protected by a password.');
  if (name === 'RangeError') return new ValidationError('It is nested too deeply, or too large.');
  // PDF.js reports an invalid file with an error named `*Exception`. Any other error is an internal
  // one.
  if (extension === 'pdf' && !name.endsWith('Exception')) return error;
  return new ValidationError(`It is damaged, or is not a .${extension} file.`);
}

export async function parseDocument(extension: string, bytes: Uint8Array): Promise<ParsedDocument> {
  try {
    const document = await parseByExtension(extension, bytes);
    if (document.passages.length > MAX_PASSAGES) throw createPassageLimitError();
    return document;
  } catch (error) {
    throw translateParserError(error, extension);
  }
}
