import { CircleCheck, CircleDashed, CircleMinus, CircleX, type LucideIcon } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import type { RunResponse } from '../../api/contract/runs.js';
import { formatSlotsInText } from '../lib/format.js';
import type { Tone } from '../lib/statuses.js';
import { Badge, Card } from '../ui/primitives.js';
import type { TurnHighlight } from '../ui/transcript.js';

type Verdict = NonNullable<RunResponse['verification']>;
type Check = Verdict['checks'][number];

const CHECK_LABELS: Record<Check['id'], string> = {
  E1: 'The call finished its task',
  E2: 'It ended on one date and time',
  E3: 'That is a time you asked for',
  E4: 'It was read back, and they said yes',
  E5: 'Nothing was taken back or left open',
  E6: 'The slot is still held',
  E7: 'It is not like a past mistake',
};

const CHECK_OUTCOME_STYLES: Record<Check['outcome'], [string, LucideIcon, Tone]> = {
  pass: ['Passed', CircleCheck, 'success'],
  fail: ['Failed', CircleX, 'error'],
  not_applicable: ['Does not apply', CircleMinus, 'neutral'],
  not_reached: ['Not reached', CircleDashed, 'neutral'],
};

interface CheckSelection {
  selectedCheckId?: Check['id'];
  selectCheck(this: void, id: Check['id']): void;
}

/**
 * Tracks the selected check and highlights its turns. Defaults to the last failed check, else E4
 * (read-back confirmed).
 */
export function useCheckSelection(
  verdict?: Verdict | null,
): CheckSelection & { highlights: TurnHighlight[] } {
  const [clickedCheckId, selectCheck] = useState<Check['id']>();
  const checksWithTurns = verdict?.checks.filter(({ turns }) => turns.length > 0) ?? [];
  const check =
    checksWithTurns.find(({ id }) => id === clickedCheckId) ??
    checksWithTurns.findLast(({ outcome }) => outcome === 'fail') ??
    checksWithTurns.find(({ id }) => id === 'E4');
  useEffect(() => {
    if (clickedCheckId)
      document.querySelector('.transcript mark')?.scrollIntoView({ block: 'nearest' });
  }, [clickedCheckId]);
  return {
    selectedCheckId: check?.id,
    selectCheck,
    highlights:
      check?.turns.map((turn) => ({ turn, tone: CHECK_OUTCOME_STYLES[check.outcome][2] })) ?? [],
  };
}

export function VerificationChecklist({
  verdict,
  selectedCheckId,
  selectCheck,
  children,
}: CheckSelection & { verdict: Verdict; children?: ReactNode }): ReactNode {
  return (
    <Card
      flush
      title="Does the transcript prove it?"
      hint="Choose a check to see its words."
      actions={
        <Badge
          status={
            verdict.decision === 'ALLOW' ? ['Verified', 'success'] : ['Not verified', 'warning']
          }
        />
      }
    >
      <ul className="divided">
        {verdict.checks.map(({ id, outcome, detail, turns }) => {
          const [outcomeLabel, Icon, tone] = CHECK_OUTCOME_STYLES[outcome];
          const className = `list-row list-button ${tone}`;
          const content = (
            <>
              <Icon role="img" aria-label={outcomeLabel} />
              <span className="grow">
                <strong>{CHECK_LABELS[id]}</strong>
                <span className="muted small">{formatSlotsInText(detail)}</span>
              </span>
              <span className="muted small">{id}</span>
            </>
          );
          return (
            <li key={id}>
              {turns.length > 0 ? (
                <button
                  type="button"
                  className={className}
                  aria-pressed={id === selectedCheckId}
                  onClick={() => selectCheck(id)}
                >
                  {content}
                </button>
              ) : (
                <div className={className}>{content}</div>
              )}
            </li>
          );
        })}
        {children && <li className="list-row">{children}</li>}
      </ul>
    </Card>
  );
}
