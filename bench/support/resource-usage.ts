import { readdirSync, readFileSync } from 'node:fs';

const TICKS_PER_SECOND = 100;

export interface ResourceUsage {
  cpuSeconds: number;
  megabytes: number;
}

/** Returns an empty string if process `pid` has exited since it was listed. */
function readProcFile(pid: string, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8');
  } catch {
    return '';
  }
}

/**
 * Returns the `stat` fields after the command name: index 1 is the parent pid, 11 to 14 are CPU
 * times.
 */
const readStatFields = (pid: string): string[] =>
  readProcFile(pid, 'stat')
    .replace(/^.*\) /s, '')
    .split(' ');

/**
 * Sums CPU time and memory of descendant processes by command name. PSS counts shared pages once.
 */
export function readUsageByProgram(): Map<string, ResourceUsage> {
  const pids = readdirSync('/proc').filter((name) => /^\d+$/.test(name));
  const parents = new Map(pids.map((pid) => [pid, readStatFields(pid)[1]]));
  const listDescendants = (parent: string): string[] =>
    pids
      .filter((pid) => parents.get(pid) === parent)
      .flatMap((pid) => [pid, ...listDescendants(pid)]);

  const usage = new Map<string, ResourceUsage>();
  for (const pid of listDescendants(String(process.pid))) {
    const program = readProcFile(pid, 'comm').trim();
    // esbuild compiles the benchmark itself, and is not part of the product.
    if (program === 'esbuild' || !program) continue;
    const total = usage.get(program) ?? { cpuSeconds: 0, megabytes: 0 };
    // utime, stime, cutime and cstime: includes children that have exited.
    for (const ticks of readStatFields(pid).slice(11, 15))
      total.cpuSeconds += Number(ticks) / TICKS_PER_SECOND;
    total.megabytes +=
      Number(/^Pss:\s+(\d+)/m.exec(readProcFile(pid, 'smaps_rollup'))?.[1] ?? 0) / 1024;
    usage.set(program, total);
  }
  return usage;
}

export const sumUsage = (usage: Map<string, ResourceUsage>, metric: keyof ResourceUsage): number =>
  [...usage.values()].reduce((sum, programUsage) => sum + programUsage[metric], 0);
