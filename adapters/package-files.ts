import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const PACKAGE_ROOT = dirname(createRequire(import.meta.url).resolve('ringfence/package.json'));

/** Resolves `path` against the root directory of the installed package. */
export const resolvePackagePath = (path: string): string => join(PACKAGE_ROOT, path);
