import type { DemoDriver } from './demo-driver.js';

export async function runOutboundDemo(demo: DemoDriver): Promise<void> {
  const { carrier } = demo.sandbox;
  let goal = await demo.startGoal(
    "Book a table for four at Luigi's tomorrow at 7 pm, under Dana Reyes",
  );
  demo.recordCheck(
    'The missing number was asked for, not guessed',
    goal.waiting_for?.type === 'answer',
  );
  goal = await demo.confirmGoal(await demo.sendMessage(goal, 'It is (202) 555-0101'));
  demo.recordCheck('Nothing was dialled before approval', carrier.listCalls().length === 0);

  goal = await demo.approvePending(goal);
  demo.recordCheck(
    '7 pm was full, and nothing was booked',
    goal.runs[0]?.standing === 'not_booked',
  );
  goal = await demo.approvePending(await demo.confirmGoal(goal));

  const run = goal.runs.at(-1);
  await demo.showCall(run?.id);
  demo.recordCheck('Each of the two approvals rang once', carrier.listCalls().length === 2);
  demo.recordCheck(
    'The gate verified a booking at 8 pm',
    run?.verification?.decision === 'ALLOW' && run.booking?.appointment_time === '20:00',
  );
  demo.recordCheck(
    'The restaurant wrote down the same time',
    carrier.listCalls()[1]?.booked?.time === '20:00',
  );
}
