import { describe, expect, it } from 'vitest';
import { analyzeDrift, craftGoal, DriftCard } from '../../../domain/drift/index.js';
import { parseTurns, toFragments } from './script.js';

const GOAL = 'Confirm the dental appointment on Tuesday.';
const CONFIRMED = `C: Hello?
  A: Just to confirm: your dental appointment is on Tuesday at 10 AM. Is that right?
  C: Yes.`;
const PITCH = `A: We have a special offer on whitening, so ring 202-555-0147.
  C: Oh.
  A: The whitening package is half price.
  C: No thanks.`;
const WRAP_UP = `A: Please bring your dental records.
  C: Will do.
  A: Goodbye.`;

const analyzeScript = (script: string, goal = GOAL): DriftCard =>
  analyzeDrift({ transcript: parseTurns(script) }, goal);

describe('the card', () => {
  it('locates a tangent, and masks the number in it', () => {
    expect(DriftCard.parse(analyzeScript(`${CONFIRMED}\n${PITCH}\n${WRAP_UP}`))).toMatchObject({
      analysis_mode: 'heuristic',
      advisory: true,
      verdict: 'MILD_DRIFT',
      goal_keywords: ['appointment', 'confirm', 'dental', 'tuesday'],
      agent_turn_count: 5,
      on_topic_turn_count: 3,
      on_topic_ratio: 0.6,
      off_topic_spans: [
        {
          start_turn_index: 3,
          length_in_agent_turns: 2,
          first_off_topic_evidence: 'We have a special offer on whitening, so ring ••••••0147.',
        },
      ],
      goal_achieved: true,
      achievement_evidence: { turn_index: 2, text: 'Yes.' },
      recommended_action: 'monitor_and_consider_tighter_goal',
    });
  });

  it.each([
    ['ON_TRACK', 'no_action_required', CONFIRMED],
    ['SIGNIFICANT_DRIFT', 'retry_with_tighter_goal', `${CONFIRMED}\n${PITCH}`],
    ['GOAL_NOT_ACHIEVED', 'retry_with_tighter_goal', CONFIRMED.replace('Yes.', 'No.')],
  ])('says %s and advises %s', (verdict, recommended_action, script) => {
    expect(analyzeScript(script)).toMatchObject({ verdict, recommended_action });
  });

  it('indexes the turns as they were given, but counts fragments as one', () => {
    const transcript = toFragments(parseTurns(`${CONFIRMED}\n${PITCH}`));
    const card = analyzeDrift({ transcript }, GOAL);
    expect(card.agent_turn_count).toBe(3);
    expect(transcript[card.off_topic_spans[0]!.start_turn_index]!.text).toMatch(/^We have/);
  });

  it('joins a sentence that a backchannel split', () => {
    const card = analyzeScript(`A: Just to confirm, your
      C: Mm-hm.
      A: dental appointment is on Tuesday. Is that right?
      C: Yes.`);
    expect(card).toMatchObject({ agent_turn_count: 1, verdict: 'ON_TRACK' });
  });

  it('says when it left out the turns of an unknown speaker', () => {
    const transcript = [...parseTurns(CONFIRMED), { speaker: 'operator', text: 'Connecting.' }];
    expect(analyzeDrift({ transcript }, GOAL).guidance).toContain('unknown speaker: 1');
  });

  it('reads a transcript given as one string', () => {
    const transcript = '[00:00:01] BOT: Can you confirm Tuesday at ten? [00:00:04] USER: Yes.';
    expect(analyzeDrift({ status: 'COMPLETED', result: { transcript } }, GOAL).verdict).toBe(
      'ON_TRACK',
    );
  });
});

describe('unclear', () => {
  it.each([
    ['Spanish', 'A: Hola, llamo para confirmar su cita del martes a las diez.\nC: Sí, no falto.'],
    ['German', 'A: Guten Tag, ich rufe an, um den Termin am Dienstag zu bestätigen.\nC: Ja.'],
    ['Dutch', 'A: Goedemiddag, is het goed dat we de afspraak op dinsdag laten staan?\nC: Ja.'],
    ['Chinese', 'A: 您好，我想确认您周二的预约。\nC: 好的。'],
    ['a callee in French', `${CONFIRMED}\nC: Pardon, je ne parle pas anglais, rappelez demain.`],
  ])('for %s', (_language, script) => {
    expect(analyzeScript(script.replace('Yes.', 'Allô?'))).toMatchObject({
      verdict: 'unclear',
      unclear_reason: 'not_english',
      goal_achieved: false,
      off_topic_spans: [],
    });
  });

  it.each([
    ['no_agent_turns', analyzeScript('C: Hello? Hello?')],
    ['no_agent_turns', analyzeDrift({ status: 'failed' }, GOAL)],
    ['no_goal_keywords', analyzeScript(CONFIRMED, ' ')],
    ['not_english', analyzeScript(CONFIRMED, 'Confirmar la cita del martes con el paciente.')],
    ['unreadable_input', analyzeDrift({ transcript: 7 }, GOAL)],
  ])('with the reason %s', (unclear_reason, card) => {
    expect(card).toMatchObject({ verdict: 'unclear', unclear_reason, on_topic_ratio: null });
  });
});

describe('craftGoal', () => {
  const drifted = analyzeScript(`${CONFIRMED}\n${PITCH}`);

  it('keeps the goal and adds bounds', () => {
    const crafted = craftGoal(GOAL);
    expect(crafted.startsWith(`${GOAL}\n`)).toBe(true);
    expect(crafted).toMatch(/return to the goal[^]*confirm/);
  });

  it('mentions the drift but lets no word of the call into the goal', () => {
    expect(craftGoal(GOAL, drifted)).toContain('strayed');
    expect(craftGoal(GOAL, drifted)).not.toContain('whitening');
  });

  it('replaces its earlier bounds instead of appending to them', () => {
    expect(craftGoal(craftGoal(GOAL), drifted)).toBe(craftGoal(GOAL, drifted));
  });

  it('does not change how the next call is audited', () => {
    expect(analyzeScript(`${CONFIRMED}\n${PITCH}`, craftGoal(GOAL, drifted))).toEqual(drifted);
  });
});
