import { readFile, symlink } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, type Plugin } from 'esbuild';
import { resolvePackagePath } from '../../adapters/package-files.js';
import { PROGRAM_PATH } from '../support/files.js';

/**
 * Together these produce a naive dial activity, which throws on an unknown outcome and is retried.
 */
const PATCHES = [
  {
    file: 'services/runs/claim-dial.ts',
    before: "if (run.stage !== 'admitted') return",
    insert: 'if (run.claimedAt) return { run, timeLimitSeconds: 600 };',
  },
  {
    file: 'services/runs/dial-run.ts',
    before: "if (result.outcome === 'accepted') {",
    insert: "if (result.outcome === 'unknown') throw new Error('The carrier did not answer.');",
  },
];

const removeDialGuardsPlugin: Plugin = {
  name: 'without-dial-guards',
  setup(bundler) {
    const unapplied = new Set(PATCHES);
    bundler.onLoad({ filter: /\.ts$/ }, async ({ path }) => {
      const patch = PATCHES.find(({ file }) => resolvePackagePath(file) === path);
      if (!patch) return undefined;
      const parts = (await readFile(path, 'utf8')).split(patch.before);
      if (parts.length === 2) unapplied.delete(patch);
      return { contents: parts.join(`${patch.insert}\n${patch.before}`), loader: 'ts' };
    });
    bundler.onEnd(() => ({
      errors: [...unapplied].map(({ file, before }) => ({
        text: `The patch no longer applies: ${file} must hold \`${before}\` exactly once.`,
      })),
    }));
  },
};

/** Builds a copy of the program without dial guards in `outputDirectory`, and returns its path. */
export async function buildUnguardedProgram(outputDirectory: string): Promise<string> {
  await symlink(
    resolvePackagePath('node_modules'),
    join(outputDirectory, 'node_modules'),
    'junction',
  );
  await build({
    entryPoints: { unguarded: resolvePackagePath('cli/main.ts') },
    outdir: outputDirectory,
    outExtension: { '.js': '.mjs' },
    platform: 'node',
    format: 'esm',
    bundle: true,
    splitting: true,
    packages: 'external',
    // Lets the copy resolve the package's migrations and workflow bundle.
    define: { 'import.meta.url': JSON.stringify(pathToFileURL(PROGRAM_PATH)) },
    plugins: [removeDialGuardsPlugin],
    logLevel: 'silent',
  });
  return join(outputDirectory, 'unguarded.mjs');
}
