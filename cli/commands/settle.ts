import { Option, type Command } from 'commander';
import { getRun, settleRun } from '../../api/contract/runs.js';
import { printCall } from '../call-view.js';
import { printLine, printResult } from '../output.js';
import {
  addRemoteOptions,
  createApiClient,
  runAndFollowGoal,
  type RemoteOptions,
} from '../remote.js';

interface SettleOptions extends RemoteOptions {
  booked?: string;
  notBooked?: boolean;
  agreed?: boolean;
  notAgreed?: boolean;
}

async function runSettleCommand(id: string, options: SettleOptions): Promise<void> {
  const api = createApiClient(options);
  const run = await api(getRun, { params: { id } });
  const isActionSettlement = options.agreed || options.notAgreed;
  if (!options.booked && !options.notBooked && !isActionSettlement) {
    const flags = run.action
      ? '--agreed, or --not-agreed'
      : '--booked "YYYY-MM-DD HH:MM", or --not-booked';
    return printResult(options, run, () => {
      printCall(run);
      printLine(`\nSettle it with: ringfence settle ${id} ${flags}`);
    });
  }
  // `time` keeps any suffix, so that the API rejects "7:00 pm" instead of reading it as 07:00.
  const [, date = '', time = ''] = /^([^ T]*)[ T]*(.*)$/.exec(options.booked?.trim() ?? '') ?? [];
  const body = isActionSettlement
    ? { agreed: !!options.agreed }
    : { booked: options.booked ? { date, time } : null };
  const sendSettlement = (): Promise<object> => api(settleRun, { params: { id }, body });
  if (run.source === 'interactive') await runAndFollowGoal(options, run.goal_id, sendSettlement);
  else printResult(options, await sendSettlement(), () => printLine('Settled.'));
}

export function registerSettleCommand(command: Command): void {
  addRemoteOptions(command)
    .argument('<id>', 'the call. With no option, it is shown for you to read')
    .addOption(
      new Option('--booked <when>', 'it is booked, for "YYYY-MM-DD HH:MM" (24-hour)').conflicts(
        'notBooked',
      ),
    )
    .option('--not-booked', 'nothing came of it')
    .addOption(
      new Option('--agreed', 'its action, such as a cancellation, was agreed').conflicts([
        'booked',
        'notBooked',
        'notAgreed',
      ]),
    )
    .addOption(
      new Option('--not-agreed', 'its action was not agreed').conflicts(['booked', 'notBooked']),
    )
    .action(runSettleCommand);
}
