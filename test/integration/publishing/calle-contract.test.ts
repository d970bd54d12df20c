import { existsSync, readFileSync } from 'node:fs';
import formats from 'ajv-formats';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { importGoal } from '../../../api/contract/publishing.js';
import { issueApiKey } from '../../../services/accounts/api-keys.js';
import { TIME_ZONE } from '../../support/owner.js';
import { createPublisher, VARIABLES } from '../../support/published.js';
import { useSandbox } from '../../support/sandbox.js';

const CONTRACT = '../shared/calle/calle.openapi.yaml';

function defineContractTests() {
  const contract = parse(readFileSync(CONTRACT, 'utf8'));
  const ajv = formats(new Ajv2020({ strict: false })).addSchema(contract, 'calle');
  const { sandbox, owner, createCallee, sendRequest } = useSandbox({
    timing: { pollIntervalMs: 300 },
  });
  const { createCandidateGoal, publishVersion, createPublishedGoal, waitForOutcome } =
    createPublisher(owner);

  /**
   * Sends a request, and validates the response's status, headers and body against the contract.
   */
  async function sendCheckedRequest(
    method: string,
    template: string,
    path: string,
    body?: object,
    headers?: Record<string, string>,
  ) {
    const actual = await sendRequest(method, path, body, headers);
    const declared = contract.paths[template][method.toLowerCase()].responses[actual.status];
    expect(declared, `${method} ${path} answered ${actual.status}`).toBeDefined();
    const response = declared.$ref ? contract.components.responses.ErrorResponse : declared;
    const validate = ajv.getSchema(`calle${response.content['application/json'].schema.$ref}`)!;
    expect(validate(actual.body), JSON.stringify(validate.errors)).toBe(true);
    if (response.headers?.['Cache-Control'])
      expect(actual.headers.get('cache-control')).toBe('no-store');
    return actual;
  }

  it("imports the contract's example, and conforms for its Runs and calls in every state", async () => {
    const [document] =
      contract.paths['/v1/goals'].get.responses[200].content['application/json'].examples
        .deliveryConfirmation.value.data;
    const draft = await owner.waitUntilIdle(
      await owner.api(importGoal, {
        body: { document, timezone: TIME_ZONE, on_behalf_of: 'Harbor Goods' },
      }),
    );
    const { id } = await publishVersion(await owner.confirmGoal(draft));
    const { input_schema, result_schema } = (
      await sendCheckedRequest('GET', '/v1/goals/{goal_id}', `/v1/goals/${id}`)
    ).body.published_run_spec;
    expect(document.published_run_spec).toMatchObject({ input_schema, result_schema });

    for (const character of ['0100', '0124', '0105', '0102']) {
      const phone = createCallee(character);
      sandbox.carrier.injectFault({ type: 'keep_ringing', phone });
      const created = await sendCheckedRequest(
        'POST',
        '/v1/goals/{goal_id}/runs',
        `/v1/goals/${id}/runs`,
        { phone, variables: VARIABLES },
        { 'idempotency-key': phone },
      );
      expect([created.status, created.headers.get('retry-after')]).toEqual([201, '2']);
      const call = `/v1/calls/${created.body.run_id.replace('run_', 'call_')}`;
      const getAllStatuses = async () => [
        (
          await sendCheckedRequest(
            'GET',
            '/v1/goals/{goal_id}/runs/{goal_run_id}',
            created.headers.get('location')!,
          )
        ).status,
        (await sendCheckedRequest('GET', '/v1/calls/{call_id}', call)).status,
        (await sendCheckedRequest('GET', '/v1/calls/{call_id}/events', `${call}/events`)).status,
      ];
      expect(await getAllStatuses()).toEqual([200, 200, 200]);
      sandbox.carrier.clearFaults();
      await waitForOutcome(created.body);
      expect(await getAllStatuses()).toEqual([200, 200, 200]);

      const first = (
        await sendCheckedRequest('GET', '/v1/calls/{call_id}/events', `${call}/events?limit=1`)
      ).body;
      const rest = (
        await sendCheckedRequest(
          'GET',
          '/v1/calls/{call_id}/events',
          `${call}/events?cursor=${first.next_cursor}`,
        )
      ).body;
      expect([first.data[0].type, rest.data[0].type, rest.next_cursor]).toEqual([
        'call.queued',
        'call.dialing',
        null,
      ]);
    }
  });

  it('pages through Goals', async () => {
    await Promise.all([createPublishedGoal(), createPublishedGoal()]);
    const all = (await sendCheckedRequest('GET', '/v1/goals', '/v1/goals')).body.data;
    const first = (await sendCheckedRequest('GET', '/v1/goals', '/v1/goals?limit=1')).body;
    const rest = (
      await sendCheckedRequest('GET', '/v1/goals', `/v1/goals?after=${first.next_cursor}`)
    ).body;
    expect([...first.data, ...rest.data]).toEqual(all);
  });

  it('returns a status and code of the contract for each error', async () => {
    const [goal, unpublished] = await Promise.all([createPublishedGoal(), createCandidateGoal()]);
    const postRun = (id: string, body: object, headers = {}) =>
      sendCheckedRequest(
        'POST',
        '/v1/goals/{goal_id}/runs',
        `/v1/goals/${id}/runs`,
        { phone: '+12025550102', variables: VARIABLES, ...body },
        { 'idempotency-key': 'k', ...headers },
      );
    const otherOwner = {
      authorization: `Bearer ${(await issueApiKey(sandbox.deps, 'stranger', 'test', ['run'])).secret}`,
    };
    const { id, run_id } = (await postRun(goal.id, {})).body;
    const responses = [
      await sendCheckedRequest('GET', '/v1/goals', '/v1/goals?limit=101'),
      await sendCheckedRequest('GET', '/v1/goals', '/v1/goals', undefined, { authorization: '' }),
      await sendCheckedRequest('GET', '/v1/goals/{goal_id}', `/v1/goals/${unpublished.id}`),
      await sendCheckedRequest(
        'GET',
        '/v1/goals/{goal_id}',
        `/v1/goals/${goal.id}`,
        undefined,
        otherOwner,
      ),
      await postRun(goal.id, {}, otherOwner),
      await postRun(goal.id, { variables: {} }),
      await postRun(goal.id, { variables: {} }, { 'idempotency-key': 'other' }),
      await sendCheckedRequest(
        'GET',
        '/v1/goals/{goal_id}/runs/{goal_run_id}',
        `/v1/goals/${goal.id}/runs/${run_id}`,
      ),
      await sendCheckedRequest(
        'GET',
        '/v1/goals/{goal_id}/runs/{goal_run_id}',
        `/v1/goals/${unpublished.id}/runs/${id}`,
      ),
      await sendCheckedRequest(
        'GET',
        '/v1/goals/{goal_id}/runs/{goal_run_id}',
        `/v1/goals/${goal.id}/runs/${id}`,
        undefined,
        otherOwner,
      ),
      await sendCheckedRequest(
        'GET',
        '/v1/calls/{call_id}',
        `/v1/calls/${run_id.replace('run_', 'call_')}`,
        undefined,
        otherOwner,
      ),
      await sendCheckedRequest('POST', '/v1/calls', '/v1/calls', { task: 'Call someone' }),
    ];
    expect(responses.map(({ status, body }) => `${status} ${body.error.code}`)).toEqual([
      '400 invalid_request',
      '401 unauthorized',
      '409 goal_not_published',
      '404 not_found',
      '404 not_found',
      '409 idempotency_conflict',
      '422 variables_invalid',
      '404 not_found',
      '404 not_found',
      '404 not_found',
      '404 not_found',
      '422 policy_violation',
    ]);
  });
}

if (existsSync(CONTRACT)) describe("CALL-E's contract", defineContractTests);
else it("CALL-E's contract", ({ skip }) => skip(`there is no copy of it at ${CONTRACT}`));
