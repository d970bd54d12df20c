import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { printProgress, printTable } from '../cli/output.js';

type Metrics = Record<string, number>;

/** Every other `.ts` file in this directory is a benchmark that exports `runBenchmark`. */
const BENCHMARK_NAMES = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith('.ts') && file !== 'main.ts')
  .map((file) => file.slice(0, -'.ts'.length));

const { values, positionals } = parseArgs({
  options: { json: { type: 'boolean' } },
  allowPositionals: true,
});
const unknownName = positionals.find((name) => !BENCHMARK_NAMES.includes(name));
if (unknownName)
  throw new Error(
    `There is no benchmark ${unknownName}. Choose from ${BENCHMARK_NAMES.join(', ')}.`,
  );
const selectedNames = positionals.length > 0 ? positionals : BENCHMARK_NAMES;

async function collectMetrics(name: string): Promise<Metrics> {
  printProgress(`Running ${name}…`);
  if (selectedNames.length === 1)
    return ((await import(`./${name}.js`)) as { runBenchmark(): Promise<Metrics> }).runBenchmark();
  // One process per benchmark, so that none inherits another's heap or JIT state.
  const args = [...process.execArgv, import.meta.filename, name, '--json'];
  return JSON.parse(
    execFileSync(process.execPath, args, {
      encoding: 'utf8',
      stdio: ['ignore', 'pipe', 'inherit'],
    }),
  ) as Metrics;
}

const rows: string[][] = [];
for (const name of selectedNames) {
  const metrics = await collectMetrics(name);
  if (values.json) console.log(JSON.stringify(metrics));
  else rows.push(...Object.entries(metrics).map(([key, value]) => [name, key, String(value)]));
}
if (!values.json) printTable(rows, '');
