// `npm run migration NAME` writes the next migration: the diff from the existing migrations to the
// schema. `--check` writes nothing, and exits 1 if that diff is not empty.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { bindMigrationAwareSqlAdapterFactory } from '@prisma/driver-adapter-utils';
import type { SchemaEngine } from '@prisma/schema-engine-wasm';
import { PrismaPGlite } from 'pglite-prisma-adapter';
import { readMigrations, type Migration } from '../prisma/database/migrate.js';

const SCHEMA_DIRECTORY = 'prisma/schema';
const MIGRATIONS_DIRECTORY = 'prisma/migrations';
const ENGINE_URL = new URL('../node_modules/@prisma/schema-engine-wasm/', import.meta.url);

interface Bindings {
  SchemaEngine: typeof SchemaEngine;
  __wbg_set_wasm(exports: object): void;
}
declare const WebAssembly: {
  instantiate(
    bytes: Buffer,
    imports: object,
  ): Promise<{ instance: { exports: { __wbindgen_start(): void } } }>;
};

/** Loads Prisma's WebAssembly schema engine, which needs no download. */
async function loadSchemaEngine(): Promise<typeof SchemaEngine> {
  const bindings = (await import(new URL('schema_engine_bg.js', ENGINE_URL).href)) as Bindings;
  const { instance } = await WebAssembly.instantiate(
    readFileSync(new URL('schema_engine_bg.wasm', ENGINE_URL)),
    { './schema_engine_bg.js': bindings },
  );
  bindings.__wbg_set_wasm(instance.exports);
  instance.exports.__wbindgen_start();
  return bindings.SchemaEngine;
}

/** Returns the SQL that takes a database from `migrations` to the schema, or null if they match. */
async function computeSchemaDiff(migrations: Migration[]): Promise<string | null> {
  const database = new PGlite();
  for (const { sql } of migrations) await database.exec(sql);
  const files = readdirSync(SCHEMA_DIRECTORY)
    .sort()
    .map((path) => ({ path, content: readFileSync(join(SCHEMA_DIRECTORY, path), 'utf8') }));
  const Engine = await loadSchemaEngine();
  const engine = await Engine.new(
    { datamodels: files.map(({ path, content }) => [path, content]) },
    () => undefined,
    bindMigrationAwareSqlAdapterFactory(new PrismaPGlite(database)),
  );
  const { exitCode, stdout } = await engine.diff({
    from: { tag: 'schemaDatasource', files, configDir: SCHEMA_DIRECTORY },
    to: { tag: 'schemaDatamodel', files },
    script: true,
    exitCode: true,
    filters: { externalTables: [], externalEnums: [] },
  });
  if (exitCode === 0) return null;
  if (!stdout) throw new Error(`The schema engine returned exit code ${exitCode} and no SQL.`);
  return stdout;
}

/** Exits explicitly, because the engine leaves timers running. */
function exitWithMessage(exitCode: number, message: string): never {
  console.error(message);
  process.exit(exitCode);
}

const [argument = '', ...extraArguments] = process.argv.slice(2);
if (!/^(--check|[a-z][a-z0-9_]*)$/.test(argument) || extraArguments.length > 0)
  exitWithMessage(1, 'Usage: npm run migration NAME (snake_case), or npm run migration -- --check');

const migrations = await readMigrations(MIGRATIONS_DIRECTORY);
const diff = await computeSchemaDiff(migrations);
if (diff === null) exitWithMessage(0, 'The migrations match the schema.');
if (argument === '--check')
  exitWithMessage(1, `The migrations lack this SQL. Run \`npm run migration NAME\`.\n\n${diff}`);

const sequenceNumber = parseInt(migrations.at(-1)?.name ?? '0') + 1;
const name = `${String(sequenceNumber).padStart(4, '0')}_${argument}`;
const path = join(MIGRATIONS_DIRECTORY, name, 'migration.sql');
mkdirSync(join(MIGRATIONS_DIRECTORY, name));
writeFileSync(path, diff);
exitWithMessage(0, `Wrote ${path}.`);
