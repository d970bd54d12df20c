import { build } from 'esbuild';
import { expect, it } from 'vitest';

// Every CLI command and the console load the contract at startup.
it('bundles the API contract without the gate or a large library', async () => {
  const { metafile } = await build({
    entryPoints: ['api/contract/*.ts'],
    outdir: 'unwritten',
    platform: 'node',
    bundle: true,
    write: false,
    metafile: true,
  });
  const largeModules =
    /gate\/verify|drift\/analyze|node_modules\/(luxon|ajv|chrono|libphonenumber)/;
  expect(Object.keys(metafile.inputs).filter((path) => largeModules.test(path))).toEqual([]);
});
