import { Option, type Command } from 'commander';
import * as z from 'zod';
import { parseCallSnapshot, parseWithSchema } from '../../domain/common/call-snapshot.js';
import { buildUnreadableCard } from '../../domain/drift/card.js';
import { analyzeDrift, craftGoal, type DriftCard } from '../../domain/drift/index.js';
import { processJsonLines, readJson, readText } from '../file-input.js';

interface DriftOptions {
  transcript?: string;
  goalFile?: string;
  batch?: string;
}

const BatchLine = z.object({ call: z.unknown(), goal: z.string() });
const GoalText = z.string().trim().nullish();
const GoalFile = z.object({ goal: GoalText, task: GoalText, objective: GoalText });

const GOAL_FILE_HELP = 'the goal: plain text, or JSON with "goal", "task" or "objective"';
/**
 * Detects JSON. Plain text may start with `{{variable}}`, and JSON may follow a code fence or a
 * comment, so a leading `{` is not a sufficient test.
 */
const JSON_OBJECT_PATTERN = /^\{\s*["'}]|"(?:goal|task|objective)"\s*:/;

function parseGoalJson(text: string, path: string): string {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw new Error(`${path} is not valid JSON: ${(error as Error).message}`, { cause: error });
  }
  const { goal, task, objective } = parseWithSchema(GoalFile, value, path);
  const goalText = goal || task || objective;
  if (!goalText) throw new Error(`${path} has no "goal", "task" or "objective"`);
  return goalText;
}

async function readGoalFile(path: string): Promise<string> {
  const text = (await readText(path)).replace(/\r\n?/g, '\n').trim();
  if (!text) throw new Error(`${path} is empty; write the call's goal in it`);
  return JSON_OBJECT_PATTERN.test(text) ? parseGoalJson(text, path) : text;
}

/** Throws if `path` contains no call, whereas batch mode reports such a line as `unclear`. */
async function auditFile(path: string, goal: string): Promise<DriftCard> {
  const { turns } = parseCallSnapshot(await readJson(path));
  return analyzeDrift({ transcript: turns }, goal);
}

function auditLine(line: unknown): DriftCard {
  const { call, goal } = parseWithSchema(BatchLine, line, 'line');
  return analyzeDrift(call, goal);
}

async function runAnalyzeCommand({ transcript, goalFile, batch }: DriftOptions): Promise<void> {
  if (batch) return processJsonLines(batch, auditLine, buildUnreadableCard);
  if (!transcript || !goalFile) throw new Error('give --transcript and --goal-file, or --batch');
  const card = await auditFile(transcript, await readGoalFile(goalFile));
  console.log(JSON.stringify(card, null, 2));
}

async function runCraftCommand({
  transcript,
  goalFile,
}: DriftOptions & { goalFile: string }): Promise<void> {
  const goal = await readGoalFile(goalFile);
  console.log(craftGoal(goal, transcript ? await auditFile(transcript, goal) : undefined));
}

export function registerDriftCommand(command: Command): void {
  command
    .command('analyze')
    .description('print the drift card of a finished call (heuristic and advisory)')
    .option('--transcript <file>', 'the call, as JSON; - for standard input')
    .option('--goal-file <file>', GOAL_FILE_HELP)
    .addOption(
      new Option('--batch <file>', 'JSON Lines of {call, goal}; prints one card a line').conflicts([
        'transcript',
        'goalFile',
      ]),
    )
    .action(runAnalyzeCommand);

  command
    .command('craft')
    .description('print a tighter goal for the next call')
    .requiredOption('--goal-file <file>', GOAL_FILE_HELP)
    .option('--transcript <file>', 'an earlier call, whose faults the new goal should address')
    .addOption(new Option('--scenario <name>', 'the template').choices(['goal-refocus']))
    .action(runCraftCommand);
}
