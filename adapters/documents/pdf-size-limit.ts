import { constants, inflateSync } from 'node:zlib';
import { ValidationError } from '../../domain/common/errors.js';

/** How far before a `stream` keyword to search for its dictionary. */
const DICTIONARY_BYTES = 2000;

/**
 * Throws if the PDF's streams inflate to more than `maxBytes`, which zlib detects much faster than
 * the parser. Image streams are skipped, because they are never decoded. The worker thread's memory
 * and time limits cover what this check misses.
 */
export function checkPdfSize(bytes: Uint8Array, maxBytes: number): void {
  const content = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString('latin1');
  let remainingBytes = maxBytes;
  for (const { index, 0: keyword } of content.matchAll(/(?<!end)stream\r?\n(?=[(8HXhx])/g)) {
    const precedingText = content.slice(Math.max(0, index - DICTIONARY_BYTES), index);
    if (/\/Subtype\s*\/Image/.test(precedingText.slice(precedingText.lastIndexOf('obj') + 1)))
      continue;
    try {
      const options = { maxOutputLength: remainingBytes + 1, finishFlush: constants.Z_SYNC_FLUSH };
      remainingBytes -= inflateSync(bytes.subarray(index + keyword.length), options).length;
    } catch (error) {
      if (error instanceof RangeError) remainingBytes = -1;
    }
    if (remainingBytes < 0)
      throw new ValidationError(`It unpacks to more than the limit of ${maxBytes / 1e6} MB.`);
  }
}
