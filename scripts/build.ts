import { execFile } from 'node:child_process';
import { chmod, cp, rm, writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { promisify } from 'node:util';
import { bundleWorkflowCode, DefaultLogger } from '@temporalio/worker';
import react from '@vitejs/plugin-react';
import { build, type BuildOptions } from 'esbuild';
import { build as buildWithVite } from 'vite';
import manifest from '../package.json' with { type: 'json' };
import { packEmptyDatabase } from '../prisma/database/embedded.js';

async function runNode(args: string[], env: NodeJS.ProcessEnv = {}): Promise<void> {
  await promisify(execFile)(process.execPath, args, { env: { ...process.env, ...env } });
}

async function generateClient(): Promise<void> {
  // Generating needs no schema engine, and naming any executable stops Prisma downloading one.
  await runNode(['node_modules/prisma/build/index.js', 'generate', '--schema', 'prisma/schema'], {
    CHECKPOINT_DISABLE: '1',
    PRISMA_SCHEMA_ENGINE_BINARY: process.execPath,
  });
}

async function bundleWorkflows(): Promise<string> {
  const workflowsPath = resolve('workflows/index.ts');
  const logger = new DefaultLogger('ERROR');
  // Otherwise each workflow in the cache evaluates, and keeps, its own copy of the SDK.
  const preloadModules = ['@temporalio/workflow'];
  return (await bundleWorkflowCode({ workflowsPath, logger, preloadModules })).code;
}

/** Bundled because loading them file by file takes longer than most commands run. */
const BUNDLED_DEPENDENCIES = [
  'zod',
  'zod-openapi',
  'commander',
  'dotenv',
  'safe-stable-stringify',
  '@modelcontextprotocol/sdk',
];

/**
 * @temporalio/envconfig 1.24 pins its own @temporalio/common. It is a bundled development dependency,
 * so that an installation has only the SDK's copy, which exports these modules under another path.
 */
const ENVCONFIG_ALIASES = {
  '@temporalio/common/lib/internal-workflow': '@temporalio/common/internal/internal-workflow',
  '@temporalio/common/lib/internal-workflow/objects-helpers':
    '@temporalio/common/internal/internal-workflow',
};

async function bundleProgram(): Promise<void> {
  const options: BuildOptions = {
    outdir: 'dist',
    platform: 'node',
    format: 'esm',
    bundle: true,
    splitting: true,
    sourcemap: true,
    // Identifiers are not minified, for readable stack traces.
    minifyWhitespace: true,
    minifySyntax: true,
    alias: ENVCONFIG_ALIASES,
    external: Object.keys(manifest.dependencies).filter(
      (name) => !BUNDLED_DEPENDENCIES.includes(name),
    ),
  };
  await build({
    ...options,
    entryPoints: {
      gate: 'domain/gate/index.ts',
      facts: 'domain/facts/index.ts',
      drift: 'domain/drift/index.ts',
    },
  });
  await build({
    ...options,
    entryPoints: { ringfence: 'cli/main.ts', 'worker-entry': 'adapters/threads/worker-entry.ts' },
    // Some bundled packages are CommonJS, and need `require`.
    banner: {
      js: "import { createRequire as createBundleRequire } from 'node:module'; const require = createBundleRequire(import.meta.url);",
    },
  });
  await chmod(manifest.bin.ringfence, 0o755);
}

async function bundleConsole(): Promise<void> {
  await buildWithVite({
    root: 'web',
    configFile: false,
    logLevel: 'warn',
    plugins: [react()],
    resolve: { alias: { 'node:crypto': resolve('web/lib/crypto-stub.ts') } },
    // The Content-Security-Policy forbids data: URLs.
    build: {
      outDir: '../dist/web',
      emptyOutDir: true,
      assetsInlineLimit: 0,
      chunkSizeWarningLimit: 1000,
    },
  });
}

const SWAGGER_UI_FILES = [
  'swagger-ui-bundle.js',
  'swagger-ui-bundle.js.LICENSE.txt',
  'swagger-ui.css',
  'LICENSE',
  'NOTICE',
];

/** Copied into dist/ so that swagger-ui-dist can be a development dependency. */
async function copyReferencePage(): Promise<void> {
  await cp('api/reference/public', 'dist/reference', { recursive: true });
  for (const filename of SWAGGER_UI_FILES)
    await cp(`node_modules/swagger-ui-dist/${filename}`, `dist/reference/${filename}`);
}

await rm('dist', { recursive: true, force: true });
const [workflows, emptyDatabase] = await Promise.all([
  bundleWorkflows(),
  packEmptyDatabase(),
  generateClient(),
  bundleConsole(),
  copyReferencePage(),
  runNode(['node_modules/typescript/bin/tsc', '--project', 'tsconfig.exports.json']),
]);
await bundleProgram();
await writeFile('dist/empty-database.tar.gz', emptyDatabase);
await writeFile('dist/workflows.cjs', workflows);
