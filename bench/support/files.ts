import { resolvePackagePath } from '../../adapters/package-files.js';

export const PROGRAM_PATH = resolvePackagePath('dist/ringfence.js');

export const buildFileUpload = (
  filename: string,
  content: string | Buffer,
): { filename: string; content_base64: string } => ({
  filename,
  content_base64: Buffer.from(content).toString('base64'),
});
