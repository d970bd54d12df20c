import { startFakeModel, type FakeModel } from '../../sandbox/model/index.js';
import { serveParentRpc } from '../support/child.js';

const FIRST_TOKEN_MS = 400;
const models = new Map<string, FakeModel>();

export const served = serveParentRpc({
  async start(reply: string): Promise<string> {
    const model = await startFakeModel({ firstTokenDelayMs: FIRST_TOKEN_MS });
    for (const name of ['voice', 'text'])
      model.enqueueReply(name, { blocks: [{ type: 'text', text: reply }] }, Infinity);
    models.set(model.url, model);
    return model.url;
  },
  countRequestsSince: (url: string, since: number): number =>
    models
      .get(url)
      ?.listRequests()
      .filter(({ startedAt }) => startedAt >= since).length ?? 0,
});
