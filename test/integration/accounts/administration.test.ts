import addFormats from 'ajv-formats';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { describe, expect, it } from 'vitest';
import { ROUTES } from '../../../api/routes/index.js';
import { Slot } from '../../../domain/bookings/slot.js';
import { buildTableObjective } from '../../support/owner.js';
import { useSandbox, useSingleScenarioRehearsal } from '../../support/sandbox.js';

const { sandbox, owner, createCallee, sendRequest } = useSandbox();
useSingleScenarioRehearsal(sandbox);

async function createKey(scopes: string[], owner_id?: string) {
  const { body } = await sendRequest('POST', '/v1/keys', { name: 'test', scopes, owner_id });
  const sendWithKey = (method: string, path: string, request?: unknown) =>
    sendRequest(method, path, request, { authorization: `Bearer ${body.secret}` });
  return { id: body.id as string, sendWithKey };
}

describe('a key', () => {
  it('shows its secret once, and works until it is revoked', async () => {
    const postKey = () =>
      sendRequest(
        'POST',
        '/v1/keys',
        { name: 'shop', scopes: ['run'] },
        { 'idempotency-key': 'shop' },
      );
    const { id, secret } = (await postKey()).body;
    expect((await postKey()).body).toMatchObject({ id, secret: null });
    const listed = await sendRequest('GET', '/v1/keys');
    expect(listed.body.data).toContainEqual(expect.objectContaining({ id, current: false }));
    expect(listed.text).not.toMatch(/rf_|hash/);

    const getMe = () =>
      sendRequest('GET', '/v1/me', undefined, { authorization: `Bearer ${secret}` });
    expect((await getMe()).body.key).toMatchObject({ id, scopes: ['run'], current: true });
    await sendRequest('POST', `/v1/keys/${id}/revoke`);
    expect((await getMe()).status).toBe(401);
  });

  it('can neither create nor revoke one with a scope that it lacks', async () => {
    const [author, approver] = [await createKey(['author']), await createKey(['approve'])];
    const postKey = (scopes: string[]) =>
      author.sendWithKey('POST', '/v1/keys', { name: 'x', scopes });
    expect((await postKey(['author', 'approve'])).body.error.message).toMatch(/lacks: approve/);
    expect((await postKey(['author'])).status).toBe(201);
    expect((await author.sendWithKey('POST', `/v1/keys/${approver.id}/revoke`)).status).toBe(403);
  });

  it("reaches another owner's keys only if it is the first owner's, with every scope", async () => {
    const [author, clinic] = [
      await createKey(['author']),
      await createKey(['author', 'approve', 'run'], 'clinic'),
    ];
    const request = { name: 'x', scopes: ['author'] };
    for (const [key, other, owner_id] of [
      [author, clinic, 'clinic'],
      [clinic, author, 'owner'],
    ] as const) {
      expect((await key.sendWithKey('POST', '/v1/keys', { ...request, owner_id })).status).toBe(
        403,
      );
      expect((await key.sendWithKey('POST', `/v1/keys/${other.id}/revoke`)).status).toBe(404);
      expect((await key.sendWithKey('GET', '/v1/keys')).text).not.toContain(other.id);
    }
    expect(
      (await sendRequest('POST', `/v1/keys/${clinic.id}/revoke`)).body.revoked_at,
    ).not.toBeNull();
  });

  it('from the settings cannot be revoked, which would lock its owner out', async () => {
    const { id } = (await sendRequest('GET', '/v1/me')).body.key;
    expect((await sendRequest('POST', `/v1/keys/${id}/revoke`)).text).toContain(
      'RINGFENCE_API_KEY',
    );
  });
});

describe('the do-not-call list', () => {
  it('parses common phone number formats, and paginates', async () => {
    const { sendWithKey } = await createKey(['approve'], 'lister');
    const addNumbers = async (phones: string[]) =>
      (await sendWithKey('POST', '/v1/do_not_call', { phones })).body;
    expect(
      await addNumbers(['(202) 555-0143', '202.555.0143', 'Dana', '+44 20 7946 0958']),
    ).toEqual({
      added: ['+12025550143', '+442079460958'],
      already_listed: [],
      unreadable: ['Dana'],
    });
    expect((await addNumbers(['1 202 555 0143', '2025550141'])).already_listed).toEqual([
      '+12025550143',
    ]);
    expect((await addNumbers(['555'])).error.code).toBe('invalid_phone');

    const first = (await sendWithKey('GET', '/v1/do_not_call?limit=2')).body;
    const second = (await sendWithKey('GET', `/v1/do_not_call?limit=2&after=${first.next_cursor}`))
      .body;
    expect([...first.data, ...second.data].map(({ phone }) => phone)).toEqual([
      '+12025550141',
      '+12025550143',
      '+442079460958',
    ]);
    expect(second.next_cursor).toBeNull();
    // An unescaped + in a query string is decoded as a space.
    expect(
      (await sendWithKey('GET', '/v1/do_not_call?phone=+442079460958')).body.data,
    ).toHaveLength(1);
    expect((await sendRequest('GET', '/v1/do_not_call?phone=202-555-0143')).body.data).toEqual([]);
    expect((await sendRequest('DELETE', '/v1/do_not_call/+12025550143')).status).toBe(404);
    expect((await sendWithKey('DELETE', '/v1/do_not_call/+12025550143')).status).toBe(200);
    expect((await sendWithKey('GET', '/v1/do_not_call')).body.data).toHaveLength(2);
  });
});

describe('the OpenAPI document', () => {
  const noAuthHeaders = { authorization: '' };

  async function readDocument() {
    const document = (await sendRequest('GET', '/openapi.json', undefined, noAuthHeaders)).body;
    const ajv = addFormats(new Ajv2020({ strict: false })).addSchema(document, 'api');
    const getValidator = (...path: string[]) =>
      ajv.getSchema(`api#/${path.map((part) => part.replaceAll('/', '~1')).join('/')}/schema`)!;
    return { document, getValidator };
  }

  it('has every route, with its scopes, parameters and schemas that compile', async () => {
    const { document, getValidator } = await readDocument();
    const ids = new Set();
    for (const { endpoint } of ROUTES) {
      const [path, method] = [
        endpoint.path.replace(/:(\w+)/g, '{$1}'),
        endpoint.method.toLowerCase(),
      ];
      const { operationId, security, parameters, responses } = document.paths[path][method];
      ids.add(operationId);
      expect(security).toEqual(endpoint.scopes.map((scope) => ({ bearer: [scope] })));
      expect(parameters.map(({ name }: { name: string }) => name)).toEqual([
        ...(path.match(/(?<={)\w+/g) ?? []),
        ...Object.keys(endpoint.query?.shape ?? {}),
        ...(method === 'post' ? ['Idempotency-Key'] : []),
      ]);
      const success = String(endpoint.status ?? 200);
      const schemaPaths = [
        ...(endpoint.body ? [['requestBody']] : []),
        ...(responses[success] && !endpoint.contentType ? [['responses', success]] : []),
      ];
      for (const schemaPath of schemaPaths)
        expect(
          getValidator('paths', path, method, ...schemaPath, 'content', 'application/json'),
        ).toBeTypeOf('function');
    }
    expect(ids.size).toBe(ROUTES.length);
  });

  it('validates real responses, and rejects altered ones', async () => {
    const { getValidator } = await readDocument();
    const goal = await owner.runGoalToCompletion(buildTableObjective(createCallee()));
    for (const [path, id] of [
      ['/v1/goals/{id}/state', goal.id],
      ['/v1/goals/{id}/state', 'none'],
      ['/v1/runs/{id}', goal.runs[0]!.id],
      ['/v1/keys', ''],
    ] as const) {
      const { status, body } = await sendRequest('GET', path.replace('{id}', id));
      const isValid = getValidator(
        'paths',
        path,
        'get',
        'responses',
        String(status),
        'content',
        'application/json',
      );
      expect(isValid(body), JSON.stringify(isValid.errors)).toBe(true);
      expect(isValid({ ...body, id: 1, error: 1, data: 1 })).toBe(false);
    }
  });

  it('names each component once, and leaves no id on the Zod schemas', async () => {
    const { document } = await readDocument();
    const componentNames = Object.keys(document.components.schemas);
    expect(componentNames).toEqual(expect.arrayContaining(['Error', 'GoalRun', 'RunSpec', 'Slot']));
    expect(componentNames.filter((name) => /^__schema|Output$/.test(name))).toEqual([]);
    expect(Slot.meta()?.id).toBeUndefined();
  });

  it('is shown on a page whose assets are all served locally, without a key', async () => {
    const { text, headers } = await sendRequest('GET', '/reference', undefined, noAuthHeaders);
    expect(headers.get('content-security-policy')).toMatch(
      /^default-src 'none';script-src 'self';style-src 'self';connect-src 'self';/,
    );
    const assetPaths = text.match(/(?<=(src|href)=")(?!data:)[^"]+/g) ?? [];
    expect(assetPaths).toHaveLength(3);
    for (const path of assetPaths) {
      expect(path).toMatch(/^\/reference\//);
      expect((await fetch(sandbox.url + path, { method: 'HEAD' })).status).toBe(200);
    }
  });
});
