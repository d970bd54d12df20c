import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Command } from 'commander';
import { expect, it } from 'vitest';
import { DEFAULT_MODELS } from '../../../adapters/anthropic/models.js';
import { resolvePackagePath } from '../../../adapters/package-files.js';
import { Environment } from '../../../bootstrap/settings.js';
import { parseCommands, readManual, type Page } from '../../support/docs.js';
import { loadCommand } from './terminal.js';

const MANUAL = readManual();
const readPackageFile = (path: string) => readFileSync(resolvePackagePath(path), 'utf8');
const COMMANDS = readdirSync(resolvePackagePath('cli/commands')).map((file) =>
  file.replace('.ts', ''),
);

/** Returns each extracted name that fails `exists`, prefixed with its page's path. */
const findMissing = (
  extractNames: (page: Page) => string[],
  exists: (name: string, page: Page) => boolean,
) =>
  MANUAL.flatMap((page) =>
    extractNames(page).flatMap((name) => (exists(name, page) ? [] : `${page.path}: ${name}`)),
  );
const findMatches = (text: string, pattern: RegExp) =>
  [...text.matchAll(pattern)].map(([whole, group]) => group ?? whole);

const getFlags = ({ options }: Command) => options.map(({ long }) => long);
const flattenCommands = (command: Command): Command[] => [
  command,
  ...command.commands.flatMap(flattenCommands),
];

/** The first column of a table that is headed `ringfence NAME …` lists its subcommands. */
const getTableCommands = ({ prose }: Page) =>
  [...prose.matchAll(/^\| `(ringfence \w+) …`.*\n((?:\|.*\n)+)/gm)].flatMap(([, name, rows = '']) =>
    findMatches(rows, /^\|(.*?[^\\])\|/gm)
      .flatMap((cell) => findMatches(cell, /`(.+?)`/g))
      .map((subcommand) => `${name} ${subcommand}`),
  );

const getCommandLines = (page: Page) =>
  [
    ...page.blocks.flatMap(({ language, code }) => (language === 'sh' ? code.split('\n') : [])),
    ...page.inlineCode,
    ...getTableCommands(page),
  ].flatMap((line) => /^(?:npx )?ringfence (\w.*)/.exec(line)?.[1] ?? []);

function acceptsArguments(command: Command | undefined, words: string[]) {
  if (!command) return false;
  const named = command.commands.find((subcommand) => subcommand.name() === words[0]);
  const isWord = /^[a-z][a-z-]*$/.test(words[0] ?? '');
  if (!named && isWord && command.commands.length > 0) return false;
  const reachable = named ? [command, named] : flattenCommands(command);
  return words.every(
    (word) => !word.startsWith('--') || reachable.flatMap(getFlags).includes(word),
  );
}

const getAnchors = (path: string) =>
  findMatches(MANUAL.find((page) => page.path === path)?.prose ?? '', /^#+ (.+)/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

/** Checks what the manual names against the source, with no server. */
export function checkNames() {
  it('shows only commands and flags that exist, and shows every command', async () => {
    const commands = await Promise.all(COMMANDS.map(loadCommand));
    const invalidLines = findMissing(getCommandLines, (line) => {
      const [name, ...words] = parseCommands(line)[0]!;
      return acceptsArguments(commands[COMMANDS.indexOf(name!)], words);
    });
    expect(invalidLines).toEqual([]);

    const flags = commands.flatMap(flattenCommands).flatMap(getFlags);
    const benchmarkSource =
      readPackageFile('bench/main.ts') + readPackageFile('bench/chaos/main.ts');
    const unknown = findMissing(
      ({ inlineCode }) => inlineCode.flatMap((code) => /^--[\w-]+/.exec(code) ?? []),
      (flag) => flags.includes(flag) || benchmarkSource.includes(flag),
    );
    expect(unknown).toEqual([]);

    const documented = MANUAL.flatMap(getCommandLines).map((line) => line.split(' ')[0]);
    expect(COMMANDS.filter((name) => !documented.includes(name))).toEqual([]);
  });

  it('shows only npm scripts and source files that exist', () => {
    const { scripts } = JSON.parse(readPackageFile('package.json'));
    const script = /npm run (?:-s )?([\w:-]+)/g;
    expect(
      findMissing(
        ({ text }) => findMatches(text, script),
        (name) => name in scripts,
      ),
    ).toEqual([]);
    const source = /`((?:\.ci|[a-z]+)\/[\w/-]*(?:\.tsx?|\/))`/g;
    const exists = (path: string) => existsSync(resolvePackagePath(path));
    expect(findMissing(({ prose }) => findMatches(prose, source), exists)).toEqual([]);
  });

  it('names only settings that exist, and lists them all on one page', () => {
    const ownSettings = Object.keys(Environment.shape);
    const known = [
      ...ownSettings,
      ...Object.keys(DEFAULT_MODELS).map((role) => `RINGFENCE_MODEL_${role.toUpperCase()}`),
      ...findMatches(
        readPackageFile('node_modules/@temporalio/envconfig/lib/envconfig-toml.js'),
        /TEMPORAL_\w+/g,
      ),
    ];
    // A name followed by `*` or `<ROLE>` is a prefix, not a setting.
    const findSettings = (text: string) =>
      findMatches(
        text,
        /\b(?:RINGFENCE|TWILIO|ANTHROPIC|CALLE|DATABASE|TEMPORAL)_[A-Z_]+(?![\w*<])/g,
      );
    expect(
      findMissing(
        ({ text }) => findSettings(text),
        (name) => known.includes(name),
      ),
    ).toEqual([]);
    expect(known).toEqual(expect.arrayContaining(findSettings(readPackageFile('.env.example'))));
    const listed = findSettings(readPackageFile('docs/going-live.md'));
    expect(ownSettings.filter((name) => !listed.includes(name))).toEqual([]);
  });

  it('links only to files and headings that exist, and from the README to every page', () => {
    const findLinks = ({ prose }: Page) => findMatches(prose, /\]\((?!https?:)([^)]+)\)/g);
    const broken = findMissing(findLinks, (link, { path }) => {
      const [file, anchor] = link.split('#');
      const target = file ? join(dirname(path), file) : path;
      return (
        existsSync(resolvePackagePath(target)) && (!anchor || getAnchors(target).includes(anchor))
      );
    });
    expect(broken).toEqual([]);
    const [readme, ...pages] = MANUAL;
    expect(findLinks(readme!)).toEqual(expect.arrayContaining(pages.map(({ path }) => path)));
  });
}
