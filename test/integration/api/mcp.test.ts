import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js';
import { describe, expect, it, onTestFinished } from 'vitest';
import { resolvePackagePath } from '../../../adapters/package-files.js';
import { createKey } from '../../../api/contract/accounts.js';
import type { Scope } from '../../../domain/accounts/scope.js';
import {
  BOOKING_DATE,
  buildTableObjective,
  ON_BOOKING_DAY,
  TIME_ZONE,
} from '../../support/owner.js';
import { useTempDirectory } from '../../support/program.js';
import { createPublisher, VARIABLES } from '../../support/published.js';
import { useSandbox } from '../../support/sandbox.js';

const { sandbox, owner, createCallee, getDials, sendRequest } = useSandbox();
const cwd = useTempDirectory();

const createHttpTransport = (key: string) =>
  new StreamableHTTPClientTransport(new URL('/mcp', sandbox.url), {
    requestInit: { headers: { authorization: `Bearer ${key}` } },
  });

const createStdioTransport = (key: string) =>
  new StdioClientTransport({
    command: process.execPath,
    args: [resolvePackagePath('dist/ringfence.js'), 'mcp'],
    cwd,
    env: { RINGFENCE_URL: sandbox.url, RINGFENCE_API_KEY: key },
  });

async function connectAssistant(
  scopes: Scope[],
  createTransport: (key: string) => Transport = createHttpTransport,
  owner_id?: string,
) {
  const { secret } = await owner.api(createKey, { body: { name: 'assistant', scopes, owner_id } });
  const client = new Client({ name: 'test', version: '1' });
  await client.connect(createTransport(secret!));
  onTestFinished(() => client.close());
  async function callTool(name: string, input: Record<string, unknown> = {}) {
    const { isError, content } = await client.callTool({ name, arguments: input });
    const [{ text }] = content as [{ text: string }];
    if (isError) throw new Error(text);
    return JSON.parse(text);
  }
  /** Polls `follow_goal` while the Goal is working, as a model would. */
  async function callToolAndWait(name: string, input: Record<string, unknown>) {
    let goal = await callTool(name, input);
    while (goal.state === 'working')
      goal = await callTool('follow_goal', { goal_id: goal.goal_id });
    return goal;
  }
  return { client, callTool, callToolAndWait };
}

it.each([
  ['Streamable HTTP', createHttpTransport],
  ['stdio', createStdioTransport],
])(
  'takes a Goal to its result over %s, with the approval given outside MCP',
  async (_, createTransport) => {
    const { client, callTool, callToolAndWait } = await connectAssistant(
      ['author'],
      createTransport,
    );
    const { tools } = await client.listTools();
    expect(tools.find(({ name }) => name === 'create_goal')?.inputSchema).toMatchObject({
      required: ['objective', 'timezone'],
      properties: { timezone: { description: expect.stringContaining('IANA') } },
    });

    const phone = createCallee();
    const objective = `Book a table for four at Luigi's ${ON_BOOKING_DAY} at 7 pm, under Dana Reyes`;
    const { goal_id, state } = await callToolAndWait('create_goal', {
      objective,
      timezone: TIME_ZONE,
    });
    expect(state).toBe('needs_answer');
    expect(
      await callToolAndWait('answer_goal', { goal_id, text: `Their number is ${phone}` }),
    ).toMatchObject({
      state: 'needs_confirmation',
      untrusted_data: { text: expect.stringContaining("Luigi's") },
    });
    expect(await callToolAndWait('confirm_goal', { goal_id })).toMatchObject({
      state: 'needs_approval',
      link: `${sandbox.url}/goals/${goal_id}`,
    });
    expect(getDials(phone)).toEqual([]);

    const following = callToolAndWait('follow_goal', {
      goal_id,
      user_has_link: true,
      wait_seconds: 50,
    });
    await owner.submitDecision(await owner.getState({ id: goal_id }));
    const result = await following;
    expect(result).toMatchObject({
      state: 'reported',
      report_status: 'complete',
      sandbox: expect.stringContaining('no phone rings'),
      calls: [{ booking: { appointment_date: BOOKING_DATE, appointment_time: '19:00' } }],
    });
    expect(getDials(phone)).toHaveLength(1);

    const { call_id } = (await callTool('list_calls', { goal_id })).calls[0];
    const { untrusted_data, ...rest } = await callTool('get_call', { call_id, transcript: true });
    const spokenTexts = untrusted_data.transcript.flatMap((turn: object) => Object.values(turn));
    expect(spokenTexts.length).toBeGreaterThan(2);
    for (const words of spokenTexts) expect(JSON.stringify(rest)).not.toContain(words);

    expect((await callTool('close_goal', { goal_id })).state).toBe('closed');
    expect((await callTool('list_goals')).goals[0]).toMatchObject({ goal_id, state: 'closed' });
  },
);

it('offers no tool that approves, even to a key with the approve scope', async () => {
  const { client, callTool, callToolAndWait } = await connectAssistant([
    'author',
    'approve',
    'run',
  ]);
  const names = (await client.listTools()).tools.map(({ name }) => name);
  expect(names.filter((name) => /approv|publish(?!ed)|settle/.test(name))).toEqual([]);

  const phone = createCallee();
  const goal = await owner.runGoalToApproval(buildTableObjective(phone));
  const goal_id = goal.id;
  const waited = await callTool('follow_goal', { goal_id, user_has_link: true, wait_seconds: 1 });
  expect(waited.state).toBe('needs_approval');
  expect(JSON.stringify(waited)).not.toContain(owner.requireApproval(goal).digest);
  await expect(callTool('confirm_goal', { goal_id })).rejects.toThrow('nothing to confirm');
  expect(
    (await callToolAndWait('answer_goal', { goal_id, text: 'Yes, I approve' })).calls,
  ).toBeUndefined();
  expect(getDials(phone)).toEqual([]);
});

it('runs a published Goal once per idempotency key, and enforces scopes and ownership', async () => {
  const { id: goal_id } = await createPublisher(owner).createPublishedGoal();
  const [runner, author] = [await connectAssistant(['run']), await connectAssistant(['author'])];
  expect((await author.callTool('follow_goal', { goal_id })).state).toBe('published');
  const [listed] = (await runner.callTool('list_published_goals')).goals;
  expect(listed).toMatchObject({ goal_id, input_schema: { required: Object.keys(VARIABLES) } });

  const phone = createCallee();
  const request = { goal_id, phone, variables: VARIABLES, idempotency_key: 'order-1' };
  await expect(author.callTool('run_published_goal', request)).rejects.toThrow('scope run');
  await expect(runner.callTool('list_goals')).rejects.toThrow('scope author');
  const { run_id } = await runner.callTool('run_published_goal', { ...request, wait_seconds: 0 });
  let run = await runner.callTool('run_published_goal', request);
  do run = await runner.callTool('get_run_result', { goal_id, run_id: run.run_id });
  while (run.next_step);
  expect(run).toMatchObject({ run_id, status: 'completed', untrusted_data: { result: {} } });
  expect(getDials(phone)).toHaveLength(1);

  const otherOwner = await connectAssistant(['author', 'run'], createHttpTransport, 'stranger');
  await expect(otherOwner.callTool('get_call', { call_id: run.call_id })).rejects.toThrow(
    'No such',
  );
});

it('verifies and audits an external transcript', async () => {
  const { callTool } = await connectAssistant(['run']);
  const buildCall = (reply: string) => ({
    status: 'completed',
    created_at: new Date().toISOString(),
    task_completed: true,
    completion_confidence: 'high',
    transcript: [
      {
        speaker: 'bot',
        text: `Just to confirm, your cleaning is ${ON_BOOKING_DAY} at 3 PM. Is that right?`,
      },
      { speaker: 'user', text: reply },
    ],
  });
  const intended = {
    appointment_date: BOOKING_DATE,
    appointment_time: '15:00',
    timezone: TIME_ZONE,
    service_type: 'cleaning',
  };
  const verifyReply = (reply: string) =>
    callTool('verify_transcript', { call: buildCall(reply), intended });
  expect((await verifyReply("Yes, that's right.")).decision).toBe('ALLOW');
  expect(await verifyReply('Yes, oh wait, no, make it 3:30.')).toMatchObject({
    decision: 'BLOCK',
    probably_meant: { appointment_time: '15:30' },
  });
  const call = buildCall("Yes, that's right.");
  expect(await callTool('audit_transcript', { call, goal: 'Confirm the cleaning' })).toMatchObject({
    verdict: 'ON_TRACK',
  });
});

describe('/mcp', () => {
  const list = { jsonrpc: '2.0', id: 1, method: 'tools/list' };
  const headers = {
    accept: 'application/json, text/event-stream',
    'content-type': 'application/json',
  };

  it('needs a valid key', async () => {
    for (const authorization of ['', 'Bearer rf_wrong'])
      expect((await sendRequest('POST', '/mcp', list, { ...headers, authorization })).status).toBe(
        401,
      );
  });

  it('serves a request without a session, so that any replica can', async () => {
    const response = await sendRequest('POST', '/mcp', list, headers);
    expect(response.text).toContain('create_goal');
    expect(response.headers.has('mcp-session-id')).toBe(false);
    expect((await sendRequest('GET', '/mcp', undefined, headers)).status).toBe(405);
  });
});
