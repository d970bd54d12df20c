import { spawnSync } from 'node:child_process';
import { appendFileSync, cpSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { afterAll, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { resolvePackagePath } from '../../adapters/package-files.js';
import type { Driver } from '../../prisma/database/database.js';
import { applyMigrations, readMigrations } from '../../prisma/database/migrate.js';
import { createPostgresDriver } from '../../prisma/database/postgres.js';
import { describeOnPostgres } from '../support/postgres.js';
import { useTempDirectory } from '../support/program.js';

const MIGRATIONS_DIRECTORY = resolvePackagePath('prisma/migrations');

/** Append to this at each release. Never change an entry: existing databases would be refused. */
const RELEASED_CHECKSUMS = {
  '0001_initial': 'f86e838436daded9175eae440e608377d4f9361eb144ac9df2b51b76bfa9daab',
  '0002_workflow_generation': '703906f22b83590cfead46732600d78b65fb95463e08cf04ba4ac39e5d27a179',
};

describe('the migration files', () => {
  const directory = useTempDirectory();

  it('begin with the released migrations, unchanged, and are numbered consecutively', async () => {
    const migrations = await readMigrations(MIGRATIONS_DIRECTORY);
    const released = Object.entries(RELEASED_CHECKSUMS);
    expect(
      migrations.slice(0, released.length).map(({ name, checksum }) => [name, checksum]),
    ).toEqual(released);
    expect(readdirSync(MIGRATIONS_DIRECTORY).map((name) => parseInt(name))).toEqual(
      migrations.map((_, index) => index + 1),
    );
  });

  it('have the same checksum with CRLF line endings', async () => {
    const { name, sql, checksum } = (await readMigrations(MIGRATIONS_DIRECTORY))[0]!;
    mkdirSync(join(directory, name));
    writeFileSync(join(directory, name, 'migration.sql'), sql.replaceAll('\n', '\r\n'));
    expect(await readMigrations(directory)).toMatchObject([{ checksum }]);
  });
});

describe('npm run migration', () => {
  const cwd = useTempDirectory();
  const tsxPath = createRequire(import.meta.url).resolve('tsx');
  const runScript = (argument: string) =>
    spawnSync(
      process.execPath,
      ['--import', tsxPath, resolvePackagePath('scripts/write-migration.ts'), argument],
      { cwd, encoding: 'utf8' },
    );

  it('detects a schema change, and appends a migration with only that change', async () => {
    for (const path of ['prisma/schema', 'prisma/migrations'])
      cpSync(resolvePackagePath(path), join(cwd, path), { recursive: true });
    const existing = await readMigrations(MIGRATIONS_DIRECTORY);
    appendFileSync(join(cwd, 'prisma/schema/note.prisma'), 'model Note {\n  id String @id\n}\n');

    expect(runScript('--check')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('CREATE TABLE "Note"'),
    });
    expect(runScript('add_note').status).toBe(0);
    const migrations = await readMigrations(join(cwd, 'prisma/migrations'));
    const added = migrations.pop()!;
    expect(migrations).toEqual(existing);
    expect(added.name).toBe(`${String(existing.length + 1).padStart(4, '0')}_add_note`);
    expect(added.sql.match(/^(CREATE|ALTER|DROP) .*/gm)).toEqual(['CREATE TABLE "Note" (']);
  });
});

describeOnPostgres('applyMigrations', (postgres) => {
  const first = { name: '0001_first', sql: 'CREATE TABLE item (label TEXT)', checksum: 'a' };
  const second = { name: '0002_second', sql: "INSERT INTO item VALUES ('x')", checksum: 'b' };
  const third = { name: '0003_third', sql: "INSERT INTO item VALUES ('y')", checksum: 'c' };
  let driver: Driver;
  const readLedger = () => driver.query('SELECT * FROM _migrations ORDER BY name');
  const readItems = () => driver.query('SELECT label FROM item');

  beforeAll(() => void (driver = createPostgresDriver(postgres.url)));
  beforeEach(() => driver.execute('DROP TABLE IF EXISTS _migrations, item'));
  afterAll(() => driver.close());

  it('applies each migration once when called concurrently', async () => {
    const results = await Promise.all(
      Array.from({ length: 6 }, () => applyMigrations(driver, [first, second])),
    );
    expect(results.flat().sort()).toEqual([first.name, second.name]);
    expect(await readItems()).toHaveLength(1);
  });

  it('backfills the checksums of a 0.1.0 ledger', async () => {
    await driver.execute(`
      CREATE TABLE _migrations (name TEXT PRIMARY KEY);
      INSERT INTO _migrations VALUES ('${first.name}');
      ${first.sql}`);
    expect(await applyMigrations(driver, [first, second])).toEqual([second.name]);
    expect(await readLedger()).toEqual([
      { name: first.name, checksum: 'a' },
      { name: second.name, checksum: 'b' },
    ]);
  });

  it('runs SQL that is invalid inside a DO block', async () => {
    const sql = "SELECT 1; INSERT INTO item VALUES ('$migration$ $1') -- no semicolon";
    await applyMigrations(driver, [first, { ...second, sql }]);
    expect(await readItems()).toEqual([{ label: '$migration$ $1' }]);
  });

  it('rolls back a failed migration, and keeps the earlier ones', async () => {
    const failing = { ...second, sql: `${second.sql}; SELECT 1 / 0` };
    await expect(applyMigrations(driver, [first, failing])).rejects.toThrow('0002_second failed');
    expect(await readLedger()).toMatchObject([{ name: first.name }]);
    expect(await readItems()).toEqual([]);
  });

  it.each([
    ['a newer migration', [first], /0002_second, from a newer release/],
    ['an altered migration', [first, { ...second, checksum: 'z' }, third], /was altered/],
    [
      'a gap in its ledger',
      [first, { ...third, name: '0001_inserted' }, second],
      /not the earlier 0001_inserted/,
    ],
  ])('refuses a database with %s, and changes nothing', async (_label, migrations, message) => {
    await applyMigrations(driver, [first, second]);
    await expect(applyMigrations(driver, migrations)).rejects.toThrow(message);
    expect(await readLedger()).toHaveLength(2);
    expect(await readItems()).toHaveLength(1);
  });
});
