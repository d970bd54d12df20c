import { setTimeout as sleep } from 'node:timers/promises';
import { decideApproval } from '../../api/contract/approvals.js';
import type { ApiClient } from '../../api/contract/client.js';
import * as goals from '../../api/contract/goals.js';
import { getRun, type RunResponse } from '../../api/contract/runs.js';
import { printCall } from '../call-view.js';
import { printMessage } from '../output.js';
import { getLocalTimezone, POLL_INTERVAL_MS } from '../remote.js';
import type { Prompter } from './prompter.js';

const isDeferred = ({ status, detail_code }: RunResponse): boolean =>
  status === 'queued' && detail_code !== null;

async function waitUntilIdleOrDeferred(api: ApiClient, id: string): Promise<goals.GoalState> {
  for (; ; await sleep(POLL_INTERVAL_MS)) {
    const state = await api(goals.getGoalState, { params: { id } });
    if (!goals.isGoalWorking(state) || state.runs.some(isDeferred)) return state;
  }
}

/**
 * Prompts for the input that the Goal is waiting for and submits it. Returns false if the user
 * declines.
 */
async function promptForGoalInput(
  prompter: Prompter,
  api: ApiClient,
  id: string,
  waitingFor: goals.WaitingFor,
): Promise<boolean> {
  printMessage({
    kind: waitingFor.type === 'approval' ? 'approval' : 'question',
    text: waitingFor.text,
  });
  if (waitingFor.type === 'approval') {
    const input = await prompter.askQuestion('Type "approve" to ring your phone');
    if (input.toLowerCase() !== 'approve') return false;
    const body = { decision: 'approve', digest: waitingFor.digest } as const;
    await api(decideApproval, { params: { id: waitingFor.id }, body });
    prompter.printInfo('Calling…');
  } else if (waitingFor.type === 'answer') {
    const text = await prompter.askQuestion('Your answer (Enter stops here)');
    if (!text) return false;
    await api(goals.sendGoalMessage, { params: { id }, body: { text } });
  } else {
    if (!(await prompter.askConfirmation('Go ahead?'))) return false;
    await api(goals.confirmGoal, { params: { id } });
    prompter.printInfo('Writing the script and rehearsing it…');
  }
  return true;
}

/** Creates an ordinary Goal, so the test call goes through rehearsal and approval. */
export async function placeTestCall(
  prompter: Prompter,
  api: ApiClient,
  phone: string,
): Promise<void> {
  const name = await prompter.askQuestion(
    'Your name, for a test call to that phone (Enter skips the call)',
  );
  if (!name) return;
  const objective = `Call ${name} (${phone}) and ask whether they can hear the call clearly, on behalf of ${name}`;
  const { id } = await api(goals.createGoal, {
    body: { objective, timezone: getLocalTimezone(), kind: 'outbound' },
  });

  let state = await waitUntilIdleOrDeferred(api, id);
  while (state.waiting_for && state.runs.length === 0) {
    if (!(await promptForGoalInput(prompter, api, id, state.waiting_for))) {
      await api(goals.closeGoal, { params: { id } });
      return prompter.printInfo('No call was placed.');
    }
    state = await waitUntilIdleOrDeferred(api, id);
  }

  const run = state.runs.at(-1);
  if (run) printCall(await api(getRun, { params: { id: run.id } }));
  if (run && isDeferred(run))
    return prompter.printInfo('It rings then, if `ringfence serve` is running.');
  if (run?.outcome !== 'answered')
    throw new Error(
      `The settings are saved, but the test call did not get through. ${state.report?.result ?? ''}`,
    );
}
