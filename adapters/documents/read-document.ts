import { extname } from 'node:path';
import { AppError, type AppErrorCode } from '../../domain/common/errors.js';
import { MAX_KNOWLEDGE_FILE_BYTES } from '../../domain/hotlines/knowledge.js';
import { createWorkerTask } from '../threads/worker-task.js';
import type { ParsedDocument } from './parsers.js';

const parseInWorker = createWorkerTask('document');

/**
 * Throws an `AppError` that names `filename` if the file is too large, is unreadable or has no
 * text.
 */
export async function readDocument(filename: string, bytes: Uint8Array): Promise<ParsedDocument> {
  const createReadError = (code: AppErrorCode, reason: string): AppError =>
    new AppError(code, `${filename} could not be read. ${reason}`);
  if (bytes.length > MAX_KNOWLEDGE_FILE_BYTES)
    throw createReadError(
      'payload_too_large',
      `It is larger than the limit of ${MAX_KNOWLEDGE_FILE_BYTES / 2 ** 20} MB.`,
    );
  const document = await parseInWorker(extname(filename).slice(1).toLowerCase(), bytes).catch(
    (error: unknown) => {
      throw error instanceof AppError && error.code !== 'rate_limit_exceeded'
        ? createReadError('unreadable_file', error.message)
        : error;
    },
  );
  if (document.passages.length === 0)
    throw createReadError(
      'unreadable_file',
      'It holds no text. If it is a scan, run it through OCR first.',
    );
  return document;
}
