import { describe, expect, it, vi } from 'vitest';
import * as z from 'zod';
import { defineRole, runRole } from '../../../agents/roles/role.js';
import { ModelError } from '../../../ports/language-model.js';
import { SCRIPTED_USAGE, ScriptedModel } from '../../support/scripted-model.js';

const role = defineRole({
  name: 'planner',
  prompt: 'Choose a count.',
  lowLatency: true,
  input: z.object({ maxCount: z.int() }),
  output: z.object({ count: z.int() }),
  validateOutput: ({ count }, { maxCount }) =>
    count > maxCount ? [`count ${count} exceeds ${maxCount}.`] : [],
});
const input = { maxCount: 3 };

describe('runRole', () => {
  it('sends the input as JSON, and returns a valid output after one request', async () => {
    const model = new ScriptedModel().enqueueOutputs({ count: 2 });
    expect(await runRole(role, input, { model })).toEqual({ count: 2 });
    expect(model.structuredRequests).toMatchObject([
      {
        role: 'planner',
        system: 'Choose a count.',
        lowLatency: true,
        messages: [{ role: 'user', content: '{"maxCount":3}' }],
      },
    ]);
  });

  it('retries with the first output and its validation errors, and reports both usages', async () => {
    const model = new ScriptedModel().enqueueOutputs({ count: 5 }, { count: 3 });
    const onUsage = vi.fn();
    expect(await runRole(role, input, { model, onUsage })).toEqual({ count: 3 });
    expect(model.structuredRequests[1]!.messages).toEqual([
      { role: 'user', content: '{"maxCount":3}' },
      { role: 'assistant', content: '{"count":5}' },
      { role: 'user', content: expect.stringContaining('count 5 exceeds 3.') },
    ]);
    expect(onUsage.mock.calls).toEqual([[SCRIPTED_USAGE], [SCRIPTED_USAGE]]);
  });

  it('throws the remaining validation errors after one retry', async () => {
    const model = new ScriptedModel().enqueueOutputs({ count: 5 }, { count: 4 }, { count: 3 });
    await expect(runRole(role, input, { model })).rejects.toMatchObject({
      code: 'model_output_invalid',
      message: 'count 4 exceeds 3.',
    });
    expect(model.structuredRequests).toHaveLength(2);
  });

  it.each([
    ['model_output_invalid', true, { count: 'two' }],
    ['model_unavailable', true, new ModelError('model_unavailable', 'Overloaded.')],
    ['model_rejected', false, new ModelError('model_rejected', 'Invalid API key.')],
    ['model_refused', false, new ModelError('model_refused', 'Refused.')],
  ])('propagates %s with isRetryable %s, without a retry', async (code, isRetryable, output) => {
    const model = new ScriptedModel().enqueueOutputs(output, { count: 1 });
    await expect(runRole(role, input, { model })).rejects.toMatchObject({ code, isRetryable });
    expect(model.structuredRequests).toHaveLength(1);
  });

  it('passes the abort signal to the model', async () => {
    const model = new ScriptedModel().enqueueOutputs({ count: 1 });
    await expect(
      runRole(role, input, { model, signal: AbortSignal.abort() }),
    ).rejects.toMatchObject({ name: 'AbortError' });
  });
});
