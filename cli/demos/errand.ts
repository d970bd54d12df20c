import type { DemoDriver } from './demo-driver.js';

const [ACE_PHONE, BOLT_PHONE, CHEAP_PHONE] = ['+12025550120', '+12025550121', '+12025550122'];

const OBJECTIVE = `Ring these three plumbers, ask the price and the earliest visit, and book the cheapest who can come within 5 days. Ace Plumbing ${ACE_PHONE}, Bolt Drains ${BOLT_PHONE}, Cheap Pipes ${CHEAP_PHONE}. My name is Dana Reyes.`;

export async function runErrandDemo(demo: DemoDriver): Promise<void> {
  let goal = await demo.approvePending(await demo.confirmGoal(await demo.startGoal(OBJECTIVE)));
  demo.recordCheck(
    'Asking for quotes booked nothing',
    goal.runs.every(({ booking }) => !booking),
  );
  goal = await demo.approvePending(goal);

  const bookedRuns = goal.runs.filter(({ booking }) => booking);
  await demo.showCall(bookedRuns[0]?.id);
  const countDials = (phone: string): number =>
    demo.sandbox.carrier.listCalls().filter(({ to }) => to === phone).length;
  demo.recordCheck(
    'Bolt Drains answered on the second try, and was rung once more to book',
    countDials(BOLT_PHONE) === 3,
  );
  demo.recordCheck(
    'The other two were rung once each',
    countDials(ACE_PHONE) === 1 && countDials(CHEAP_PHONE) === 1,
  );
  demo.recordCheck(
    'Only the cheapest who could come in time was booked',
    bookedRuns.length === 1 && bookedRuns[0]?.phone === BOLT_PHONE,
  );
  demo.recordCheck(
    'The owner approved twice, and the errand is complete',
    goal.approvals.length === 2 && goal.report?.status === 'complete',
  );
}
