import type { Command } from 'commander';
import * as goals from '../../api/contract/goals.js';
import type { GoalKind } from '../../domain/goals/intent.js';
import {
  printLine,
  printMessage,
  printProgress,
  printResult,
  printTable,
  truncateToLine,
} from '../output.js';
import {
  addRemoteOptions,
  createApiClient,
  getLocalTimezone,
  printNextStep,
  runAndFollowGoal,
  showGoalProgress,
  type RemoteOptions,
} from '../remote.js';

const formatGoalStatus = ({ status, waiting_for, report, phase }: goals.GoalSummary): string =>
  status === 'closed'
    ? status
    : waiting_for
      ? `needs ${waiting_for.type}`
      : (report?.status ?? phase);

function printGoal(state: goals.GoalState): void {
  printLine(`${state.id}: ${formatGoalStatus(state)}`, 'bold');
  state.messages.forEach(printMessage);
  const steps = state.plan?.steps.map(({ title, state: stepState, version }) => [
    stepState,
    title,
    version ? `version ${version}` : '',
  ]);
  printLine('\nSteps', 'bold');
  printTable(steps ?? [], 'None yet.');
  printLine('\nCalls', 'bold');
  printTable(
    state.runs.map(({ id, status, summary }) => [id, status, truncateToLine(summary ?? '')]),
    'None yet.',
  );
  printNextStep(state);
}

export function registerGoalsCommand(command: Command): void {
  const getOptions = (): RemoteOptions => command.opts();
  addRemoteOptions(command);

  command
    .command('list', { isDefault: true })
    .description('list Goals, newest first')
    .option('--after <id>', 'continue after this Goal')
    .action(async ({ after }: { after?: string }) => {
      printResult(
        getOptions(),
        await createApiClient(getOptions())(goals.listGoalStates, { query: { after } }),
        ({ data, next_cursor }) => {
          printTable(
            data.map((goal) => [goal.id, formatGoalStatus(goal), truncateToLine(goal.objective)]),
            'No Goals yet. Start one with `ringfence chat`.',
          );
          if (next_cursor) printLine(`More: ringfence goals --after ${next_cursor}`, 'dim');
        },
      );
    });

  command
    .command('show <id>')
    .description('show a Goal: its thread, steps and calls')
    .action(async (id: string) =>
      printResult(
        getOptions(),
        await createApiClient(getOptions())(goals.getGoalState, { params: { id } }),
        printGoal,
      ),
    );

  command
    .command('new <objective...>')
    .description('start a Goal')
    .option('--timezone <zone>', 'the zone in which dates are read (default: the local one)')
    .option('--kind <kind>', 'outbound, reusable or inbound (default: inferred)')
    .action(
      async (
        words: string[],
        { timezone = getLocalTimezone(), kind }: { timezone?: string; kind?: GoalKind },
      ) => {
        const { id } = await createApiClient(getOptions())(goals.createGoal, {
          body: { objective: words.join(' '), timezone, kind },
        });
        printProgress(`Started ${id}.`);
        await showGoalProgress(getOptions(), id);
      },
    );

  command
    .command('say <id> <text...>')
    .description('answer a question, or change your mind')
    .action((id: string, words: string[]) =>
      runAndFollowGoal(getOptions(), id, (api) =>
        api(goals.sendGoalMessage, { params: { id }, body: { text: words.join(' ') } }),
      ),
    );

  command
    .command('confirm <id>')
    .description('confirm the summary or suggestion on show')
    .action((id: string) =>
      runAndFollowGoal(getOptions(), id, (api) => api(goals.confirmGoal, { params: { id } })),
    );

  command
    .command('close <id>')
    .description('end a Goal, voiding its approvals and ending its calls')
    .action((id: string) =>
      runAndFollowGoal(getOptions(), id, (api) => api(goals.closeGoal, { params: { id } })),
    );
}
