import { expect, it } from 'vitest';
import { getRun } from '../../../api/contract/runs.js';
import { createSayAction } from '../../../sandbox/callees/callee.js';
import { deleteExpiredTranscripts } from '../../../services/privacy/retention.js';
import { buildTableObjective } from '../../support/owner.js';
import { describeInChromium, MOBILE_DEVICE } from './browser.js';

describeInChromium('annotations', ({ openPage, sandbox, owner, createCallee }) => {
  async function bookTable(firstReply: string) {
    const phone = createCallee();
    const replies = [firstReply, 'Yes, that is right.'];
    sandbox.carrier.setCallee(phone, {
      answerCall: () => ({
        greeting: [createSayAction("Luigi's, hello.")],
        respondToSpeech: () => [createSayAction(replies.shift() ?? 'Goodbye.')],
      }),
    });
    const goal = await owner.runGoalToCompletion(buildTableObjective(phone));
    const getDetail = () => owner.api(getRun, { params: { id: goal.runs[0]!.id } });
    return { goal, run: await getDetail(), getDetail };
  }

  it('block on an objection, lead the report with it, and appear on the Call page', async () => {
    sandbox.model.enqueueReply('CallAnnotations', {
      output(annotations, { transcript }) {
        const { turn } = transcript.findLast(({ text }) => text === 'Yes, that is right.');
        annotations.objections = [{ turn, quote: 'words that nobody said' }];
      },
    });
    const { goal, run } = await bookTable(
      'Yes, we can do that. Lovely day, by the way. Use the side door. Corkage is extra.',
    );
    expect(run).toMatchObject({
      annotation_status: 'annotated',
      verification: { decision: 'BLOCK', reason_code: 'objection_raised' },
      drift: { analysis_mode: 'annotator' },
    });
    expect(goal.report?.text).toMatch(
      /^Luigi's: They said "Yes, that is right\."[^]*side door[^]*Corkage/,
    );

    for (const device of [{}, MOBILE_DEVICE]) {
      const { page, waitForText, checkAccessibility } = await openPage(`/calls/${run.id}`, device);
      await waitForText('Decided by the annotator');
      expect(await page.locator('mark[title=Instruction]').innerText()).toBe('Use the side door.');
      await checkAccessibility();
    }
  });

  it('leave the verdict to the grammar if the annotator is unavailable', async () => {
    sandbox.model.enqueueReply('CallAnnotations', { status: 529 }, Infinity);
    const { run } = await bookTable('Yes, we can do that.');
    expect(run).toMatchObject({
      annotations: null,
      annotation_status: 'unavailable',
      verification: { decision: 'ALLOW' },
      drift: { analysis_mode: 'heuristic' },
    });
    await (await openPage(`/calls/${run.id}`)).waitForText('The annotator was unavailable');
  });

  it('are deleted with the transcript', async () => {
    const { run, getDetail } = await bookTable('Yes, we can do that. Use the side door.');
    expect(run.annotations?.instructions).toHaveLength(1);
    await deleteExpiredTranscripts(sandbox.deps, 0);
    expect(JSON.stringify(await getDetail())).not.toContain('side door');
  });
});
