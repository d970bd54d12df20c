import { hasDrifted, type DriftCard } from './card.js';

const HEADING = 'Scope of this call:';

const DEFAULT_BOUNDS = [
  'Pursue only the goal above. Do not raise other products, offers or subjects.',
  'If the other person raises something else, answer in one sentence at most and return to the goal.',
  'If they refuse, accept it and end the call politely.',
  'Before hanging up, state the outcome and ask them to confirm it.',
];

// No transcript text is quoted: the goal is part of a prompt, and the callee's words are untrusted.
const BOUND_AFTER_DRIFT =
  'An earlier call strayed from this goal. Before each turn, check that it serves the goal.';
const BOUND_AFTER_NO_OUTCOME =
  'An earlier call ended without the outcome. State the goal first, and ask for a clear answer.';

/** Returns `goal` without the section that `craftGoal` appends. */
export function stripGoalBounds(goal: string): string {
  const start = goal.indexOf(`\n${HEADING}`);
  return (start < 0 ? goal : goal.slice(0, start)).trim();
}

/** Appends explicit bounds to `goal`, replacing any that an earlier call appended. */
export function craftGoal(goal: string, card?: DriftCard): string {
  const rules = [...DEFAULT_BOUNDS];
  if (card && hasDrifted(card)) rules.push(BOUND_AFTER_DRIFT);
  if (card && card.verdict !== 'unclear' && !card.goal_achieved) rules.push(BOUND_AFTER_NO_OUTCOME);
  return [stripGoalBounds(goal), '', HEADING, ...rules.map((rule) => `- ${rule}`)].join('\n');
}

/** Returns only the rules that `craftGoal` appended, since the goal text may contain per-call variables. */
export function extractGoalBounds(craftedGoal: string): string[] {
  const rules = craftedGoal.slice(craftedGoal.lastIndexOf(`\n${HEADING}`));
  return rules.split('\n- ').slice(1);
}
