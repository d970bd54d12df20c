import type { ReactNode } from 'react';
import { MISSING_ANNOTATION_NOTICES, type RunDetail } from '../../api/contract/runs.js';
import { Notice } from '../ui/primitives.js';
import type { TurnHighlight } from '../ui/transcript.js';

/** In order of precedence, for marks that overlap. */
const ANNOTATION_STYLES = [
  ['objections', 'Objection', 'error'],
  ['caveats', 'Caveat', 'warning'],
  ['instructions', 'Instruction', 'live'],
  ['asides', 'Aside', 'neutral'],
] as const;

export const getAnnotationHighlights = ({ annotations }: RunDetail): TurnHighlight[] =>
  ANNOTATION_STYLES.flatMap(([key, label, tone]) =>
    (annotations?.[key] ?? []).map((quote) => ({ ...quote, label, tone })),
  );

export function AnnotationNotice({
  run: { annotation_status: status },
}: {
  run: RunDetail;
}): ReactNode {
  return (
    status &&
    status !== 'annotated' && <Notice tone="warning">{MISSING_ANNOTATION_NOTICES[status]}</Notice>
  );
}
