import type { Command } from 'commander';
import * as approvals from '../../api/contract/approvals.js';
import { formatApprovalCard } from '../../domain/approvals/approval.js';
import { printLine, printMessage, printResult } from '../output.js';
import { openPrompt } from '../prompt.js';
import {
  addRemoteOptions,
  createApiClient,
  runAndFollowGoal,
  type RemoteOptions,
} from '../remote.js';

interface ApproveOptions extends RemoteOptions {
  digest?: string;
  reject?: boolean;
  revoke?: boolean;
}

function printApprovalCard({ id, card, digest, status }: approvals.ApprovalResponse): void {
  printMessage({
    kind: 'approval',
    text: `${formatApprovalCard(card)}\n${id} is ${status}, with digest ${digest}`,
  });
}

async function promptForApproval(approval: approvals.ApprovalResponse): Promise<boolean> {
  printApprovalCard(approval);
  const prompt = openPrompt();
  const input = await prompt.readLine('\nType "approve" to approve: ');
  prompt.close();
  return input?.toLowerCase() === 'approve';
}

async function runApproveCommand(id: string | undefined, options: ApproveOptions): Promise<void> {
  const client = createApiClient(options);
  const isApprovalId = id && !id.startsWith('goal_');
  const matches = isApprovalId
    ? [await client(approvals.getApproval, { params: { id } })]
    : (await client(approvals.listApprovals)).data.filter(({ goal_id }) => !id || goal_id === id);
  const [approval] = matches;
  const decisionFlag = options.digest ?? options.reject ?? options.revoke;
  const canPrompt = process.stdin.isTTY && !options.json && approval?.status === 'pending';

  if (decisionFlag && (!approval || matches.length > 1))
    throw new Error('Name the approval: `ringfence approve` lists them.');
  if (!approval || matches.length > 1 || !(decisionFlag ?? canPrompt)) {
    return printResult(options, matches, () => {
      matches.forEach(printApprovalCard);
      printLine(
        approval
          ? '\nDecide with: ringfence approve ID --digest DIGEST, or --reject'
          : 'Nothing awaits approval.',
      );
    });
  }

  const params = { id: approval.id };
  if (options.revoke)
    return runAndFollowGoal(options, approval.goal_id, (api) =>
      api(approvals.revokeApproval, { params }),
    );
  if (!decisionFlag && !(await promptForApproval(approval)))
    return printLine('Not approved. It stays open until it expires.');
  const body = {
    decision: options.reject ? 'reject' : 'approve',
    digest: options.digest ?? approval.digest,
  } as const;
  await runAndFollowGoal(options, approval.goal_id, (api) =>
    api(approvals.decideApproval, { params, body }),
  );
}

export function registerApproveCommand(command: Command): void {
  addRemoteOptions(command)
    .argument('[id]', 'an approval or its Goal (default: whatever is waiting)')
    .option('--digest <digest>', 'approve without being asked, if the approval has this digest')
    .option('--reject', 'reject it')
    .option('--revoke', 'take back an approval that was given')
    .action(runApproveCommand);
}
