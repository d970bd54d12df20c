import { setTimeout as sleep } from 'node:timers/promises';
import * as hotlines from '../../api/contract/hotlines.js';
import { getRun } from '../../api/contract/runs.js';
import { runReviewNow } from '../commands/hotline.js';
import { POLL_INTERVAL_MS } from '../remote.js';
import type { DemoDriver } from './demo-driver.js';
import { HARBOR_GOODS, HARBOR_OBJECTIVE } from './harbor-goods.js';

const TRANSFER_PHONE = '+12025550130';

export async function runInboundDemo(demo: DemoDriver): Promise<void> {
  const { api, carrier } = demo.sandbox;
  let goal = await demo.startGoal(HARBOR_OBJECTIVE);
  goal = await demo.sendMessage(goal, 'Transfer to 202-555-0130. Never discuss staff salaries.');
  const params = { id: goal.id };
  demo.printStep('[The owner uploads three files.]');
  for (const [filename, text] of Object.entries(HARBOR_GOODS)) {
    const body = { filename, content_base64: Buffer.from(text).toString('base64') };
    await api(hotlines.addMaterial, { params, body });
  }
  goal = await demo.confirmGoal(goal);
  demo.recordCheck(
    'A contradiction between two files goes to the owner',
    /30 days.*14 days/.test(goal.waiting_for?.text ?? ''),
  );

  goal = await demo.sendMessage(goal, '30 days is right.');
  const conclusions = goal.run_specs.map(({ rehearsal }) => rehearsal?.conclusion).join();
  demo.recordCheck('One rehearsal fails, and its repair passes', conclusions === 'not_ok,ok');
  const { data: entries } = await api(hotlines.getKnowledge, {
    params: { ...params, version: 'latest' },
  });
  demo.recordCheck(
    'An instruction hidden in a file is left out',
    !JSON.stringify(entries).includes('doubled'),
  );

  goal = await demo.sendMessage(await demo.approvePending(goal), 'weekly');
  demo.recordCheck(
    'The approved version is live',
    (await api(hotlines.getHotline, { params })).live_version === 2,
  );

  async function callHotline(
    from: string,
    ...lines: string[]
  ): Promise<hotlines.HotlineCall | undefined> {
    demo.printStep(`[${from} rings the hotline.]`);
    await carrier.simulateInboundCall({ from, lines });
    const fetchLatestCall = async (): Promise<hotlines.HotlineCall | undefined> =>
      (await api(hotlines.listHotlineCalls, { params })).data[0];
    const id = (await fetchLatestCall())?.id;
    while (id && !(await api(getRun, { params: { id } })).completed_at)
      await sleep(POLL_INTERVAL_MS);
    await demo.showCall(id);
    return fetchLatestCall();
  }

  const answered = await callHotline(
    '+12025550141',
    'How much is express shipping?',
    "No, that's all.",
  );
  demo.recordCheck(
    'A caller is answered, and the source is recorded',
    answered?.outcome === 'answered' && answered.sources[0]?.filename === 'rates.csv',
  );
  const escalated = await callHotline(
    '+12025550142',
    'I need a refund approved for a broken lamp.',
  );
  demo.recordCheck(
    'A refund that needs approval reaches a person',
    escalated?.outcome === 'transferred' &&
      carrier.listCalls().some(({ to }) => to === TRANSFER_PHONE),
  );
  await callHotline(
    '+12025550143',
    'Do you ship to Canada?',
    'A message, please.',
    'This is Ana Silva. Please tell me about Canada.',
    'No, thanks.',
  );
  await callHotline('+12025550144', 'How long is delivery to Canada?', 'No, thanks.');
  demo.recordCheck(
    'A message reaches the owner',
    (await api(hotlines.getHotline, { params })).open_messages === 1,
  );

  demo.printStep('[The owner asks for a review now, without waiting for Monday.]');
  const [finding] = (await runReviewNow(api, goal.id)).findings;
  await demo.waitUntilIdle(goal.id);
  demo.recordCheck(
    'The review finds that two callers asked about Canada',
    finding?.count === 2 && finding.topic.includes('Canada'),
  );
  const { live_version, candidate_version } = await api(hotlines.getHotline, { params });
  demo.recordCheck(
    'Its draft does not go live by itself',
    live_version === 2 && candidate_version === 3,
  );
}
