import * as hotlines from '../../api/contract/hotlines.js';
import type { createOwner } from './owner.js';

export const HOTLINE_OBJECTIVE =
  'Set up a hotline for Spoke Cycles that answers repair questions, and hands over to a person on 202-555-0130 when a warranty claim needs approval. Never discuss staff wages.';

export const WORKSHOP_DOCUMENT = `## Punctures
A puncture repair costs $12.
## Opening hours
The workshop is open from 8 am to 6 pm.`;

type Goal = { id: string };

export function createHotlineOwner(owner: ReturnType<typeof createOwner>) {
  const uploadFile = ({ id }: Goal, filename: string, content: string | Buffer) =>
    owner.api(hotlines.addMaterial, {
      params: { id },
      body: { filename, content_base64: Buffer.from(content).toString('base64') },
    });

  async function buildHotline(
    files: Record<string, string | Buffer> = { 'workshop.md': WORKSHOP_DOCUMENT },
    objective = HOTLINE_OBJECTIVE,
  ) {
    const goal = await owner.startGoal(objective);
    for (const [name, content] of Object.entries(files)) await uploadFile(goal, name, content);
    return owner.confirmGoal(goal);
  }

  return {
    ...owner,
    uploadFile,
    buildHotline,
    launchHotline: async (...args: Parameters<typeof buildHotline>) =>
      owner.approveGoal(await buildHotline(...args)),
    getHotline: ({ id }: Goal) => owner.api(hotlines.getHotline, { params: { id } }),
    listCalls: async ({ id }: Goal) =>
      (await owner.api(hotlines.listHotlineCalls, { params: { id } })).data,
    async requestBinding({ id }: Goal, phone?: string) {
      await owner.api(hotlines.requestBinding, { params: { id }, body: { phone } });
      return owner.getState({ id });
    },
  };
}
