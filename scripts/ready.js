// Installs and builds whatever is missing or stale. Plain JavaScript: it runs before any install.
import { execSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';

const SOURCE_DIRECTORIES =
  'domain ports adapters agents prisma services activities workflows workers api web sandbox bootstrap cli scripts';
// The build writes this file last.
const LAST_BUILD_OUTPUT = 'dist/workflows.cjs';

const getModifiedTime = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
// Progress goes to stderr, so that `npm run -s demo -- --json` prints only JSON.
const runCommand = (command) => execSync(command, { stdio: ['ignore', 2, 2] });

function getNewestSourceTime() {
  const files = SOURCE_DIRECTORIES.split(' ')
    .filter((directory) => existsSync(directory))
    .flatMap((directory) =>
      readdirSync(directory, { recursive: true }).map((file) => join(directory, file)),
    );
  return Math.max(...files.map(getModifiedTime), getModifiedTime('package-lock.json'));
}

function isInstalled() {
  const readLockedPackages = (path) =>
    existsSync(path) ? JSON.parse(readFileSync(path)).packages : {};
  const installed = readLockedPackages('node_modules/.package-lock.json');
  return Object.entries(readLockedPackages('package-lock.json')).every(
    ([path, { version, optional }]) => !path || optional || installed[path]?.version === version,
  );
}

if (!process.argv.includes('--installed') && !isInstalled()) {
  console.error('Installing dependencies…');
  runCommand('npm ci --ignore-scripts --include=dev --no-audit --no-fund --loglevel=error');
}
if (
  process.argv.includes('--force') ||
  getNewestSourceTime() > getModifiedTime(LAST_BUILD_OUTPUT)
) {
  console.error('Building…');
  runCommand('node --import tsx scripts/build.ts');
}
