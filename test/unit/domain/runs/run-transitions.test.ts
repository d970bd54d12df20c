import { describe, expect, it } from 'vitest';
import { RUN_TRANSITIONS } from '../../../../domain/runs/run-transitions.js';
import { RunStage, UNDIALLED_STAGES } from '../../../../domain/runs/run.js';

const ALL_STAGES = RunStage.options;
const CLAIMED_STAGES: RunStage[] = ['dialing', 'placed', 'parked'];

const EDGES = Object.entries(RUN_TRANSITIONS).flatMap(([name, { from, to }]) =>
  from.map((source: RunStage) => ({ name, source, target: to })),
);

function listReachableStages(start: RunStage, excludedTransition?: string) {
  const stages = new Set([start]);
  // Iterating over a Set also visits the items added during the loop.
  for (const stage of stages)
    for (const { name, source, target } of EDGES)
      if (source === stage && name !== excludedTransition) stages.add(target);
  return [...stages];
}

describe('RUN_TRANSITIONS', () => {
  it.each<[string, RunStage[], RunStage[], string[]]>([
    ['only release undoes a claim', CLAIMED_STAGES, UNDIALLED_STAGES, ['release from dialing']],
    ['only an admitted Run is claimed', ALL_STAGES, ['dialing'], ['claim from admitted']],
    ['only a queued Run is admitted', ALL_STAGES, ['admitted'], ['admit from queued']],
    ['no call is placed without a claim', UNDIALLED_STAGES, ['placed'], []],
    [
      'only a confirmed call resumes a parked Run',
      ['parked'],
      ['placed'],
      ['confirmCall from parked'],
    ],
    ['an ended Run can only finish', ['ended'], ALL_STAGES, ['finish from ended']],
    ['a done Run can only be erased', ['done'], ALL_STAGES, ['erase from done']],
    ['an active call cannot skip ended', ['dialing', 'placed'], ['done'], []],
  ])('%s', (_title, sources, targets, expected) => {
    const edges = EDGES.filter(
      ({ source, target }) => sources.includes(source) && targets.includes(target),
    );
    expect(edges.map(({ name, source }) => `${name} from ${source}`)).toEqual(expected);
  });

  it.each(['placed', 'parked', 'ended', 'done'] as const)('never dials again from %s', (stage) => {
    expect(listReachableStages(stage)).not.toContain('dialing');
  });

  it.each(ALL_STAGES)('reaches %s from queued, and done from there without erase', (stage) => {
    expect(listReachableStages('queued')).toContain(stage);
    expect(listReachableStages(stage, 'erase')).toContain('done');
  });

  it.each(['cancel', 'expire', 'refuse', 'discard'] as const)(
    'does not %s a Run that may have been dialled',
    (name) => {
      expect(UNDIALLED_STAGES).toEqual(expect.arrayContaining([...RUN_TRANSITIONS[name].from]));
    },
  );

  it('quarantines every Run that has not ended', () => {
    expect(RUN_TRANSITIONS.quarantine).toEqual({
      from: [...UNDIALLED_STAGES, ...CLAIMED_STAGES],
      to: 'parked',
    });
  });
});
