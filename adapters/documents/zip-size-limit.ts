import JSZip from 'jszip';
import { AppError, ValidationError } from '../../domain/common/errors.js';

const MAX_ENTRIES = 2000;

const createSizeLimitError = (reason: string): AppError =>
  new AppError('payload_too_large', `The file ${reason}.`);

/**
 * Resolves to the entry's inflated size, or to a partial size as soon as that exceeds `maxBytes`.
 */
function measureInflatedSize(entry: JSZip.JSZipObject, maxBytes: number): Promise<number> {
  return new Promise((resolve, reject) => {
    let size = 0;
    const stream = entry.nodeStream();
    stream
      .on('data', ({ length }: Buffer) => {
        size += length;
        if (size <= maxBytes) return;
        stream.pause();
        resolve(size);
      })
      .on('end', () => resolve(size))
      .on('error', reject);
  });
}

/** A ZIP file's declared sizes can be false, so each entry is inflated, measured and discarded. */
export async function checkZipSize(bytes: Uint8Array, maxBytes: number): Promise<void> {
  const throwDamagedFileError = (): never => {
    throw new ValidationError('The file is damaged, or protected by a password.');
  };
  const entries = Object.values((await JSZip.loadAsync(bytes).catch(throwDamagedFileError)).files);
  if (entries.length > MAX_ENTRIES)
    throw createSizeLimitError(`has more than ${MAX_ENTRIES} parts`);
  let remainingBytes = maxBytes;
  for (const entry of entries) {
    remainingBytes -= await measureInflatedSize(entry, remainingBytes).catch(throwDamagedFileError);
    if (remainingBytes < 0)
      throw createSizeLimitError(`unpacks to more than the limit of ${maxBytes / 1e6} MB`);
  }
}
