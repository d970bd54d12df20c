import { parseCallSnapshot } from '../common/call-snapshot.js';
import type { Turn } from '../common/transcript.js';
import { buildDriftCard, buildUnclearCard, buildUnreadableCard, type DriftCard } from './card.js';
import { buildDialogue } from './dialogue.js';
import { computeDriftFindings } from './findings.js';
import { parseGoal, type ParsedGoal } from './goal.js';
import { isEnglishGoal, isEnglishSpeech } from './language.js';

function auditTurns(turns: Turn[], goal: ParsedGoal): DriftCard {
  const { exchanges, agent, callee } = buildDialogue(turns);
  if (agent.length === 0) return buildUnclearCard('no_agent_turns', goal.keywords);
  if (!isEnglishGoal(goal) || !isEnglishSpeech(agent) || !isEnglishSpeech(callee)) {
    return buildUnclearCard('not_english', goal.keywords, agent.length);
  }
  if (goal.keywords.length === 0) return buildUnclearCard('no_goal_keywords', [], agent.length);

  return buildDriftCard(computeDriftFindings(exchanges, goal));
}

/** Audits a finished call, in any known shape, against its goal. Never throws. */
export function analyzeDrift(call: unknown, goal: string): DriftCard {
  let turns: Turn[];
  try {
    turns = parseCallSnapshot(call).turns;
  } catch (error) {
    return buildUnreadableCard(error instanceof Error ? error.message : String(error));
  }
  const card = auditTurns(turns, parseGoal(goal));
  const ignoredCount = turns.filter((turn) => turn.speaker === 'unknown').length;
  if (ignoredCount > 0) card.guidance += ` Turns ignored for an unknown speaker: ${ignoredCount}.`;
  return card;
}
