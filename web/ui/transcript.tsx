import { AudioLines, User } from 'lucide-react';
import type { ReactNode } from 'react';
import type { RunDetail } from '../../api/contract/runs.js';
import { formatDuration } from '../lib/format.js';
import { splitByQuotes } from '../lib/quote-segments.js';
import type { Tone } from '../lib/statuses.js';

/** If `quote` is absent or not found, the whole turn is highlighted. */
export interface TurnHighlight {
  turn: number;
  quote?: string;
  tone: Tone;
  /** Shown as a badge above the turn. */
  label?: string;
}

function HighlightedText({
  text,
  highlights,
}: {
  text: string;
  highlights: TurnHighlight[];
}): ReactNode {
  return splitByQuotes(text, highlights).map(({ text: segment, mark }, index) =>
    mark ? (
      <mark
        key={index}
        className={mark.label ? `${mark.tone} annotation` : mark.tone}
        title={mark.label}
      >
        {segment}
      </mark>
    ) : (
      segment
    ),
  );
}

function HighlightBadges({ highlights }: { highlights: TurnHighlight[] }): ReactNode {
  const tonesByLabel = new Map(highlights.map(({ label, tone }) => [label, tone]));
  return [...tonesByLabel].map(
    ([label, tone]) =>
      label && (
        <span key={label} className={`badge ${tone}`}>
          {label}
        </span>
      ),
  );
}

interface TranscriptProps {
  turns: RunDetail['transcript'];
  remotePartyName: string;
  /** Where two overlap, the earlier one is shown. */
  highlights?: TurnHighlight[];
  offTopicTurns?: number[];
  /** Shows each turn's `offset_seconds`, which is meaningful only for phone calls. */
  showOffsets?: boolean;
}

export function Transcript({
  turns,
  remotePartyName,
  highlights = [],
  offTopicTurns = [],
  showOffsets,
}: TranscriptProps): ReactNode {
  const speakerNames = { bot: 'Agent', user: remotePartyName, unknown: 'Unknown speaker' };
  const getTurnHighlights = (index: number): TurnHighlight[] =>
    highlights.filter(({ turn }) => turn === index);
  return (
    <div role="log" aria-label="Transcript" className="transcript">
      {turns.map(({ speaker, text, offset_seconds, interrupted }, index) => (
        <div key={index} className={`turn ${speaker}`}>
          <span className="avatar">{speaker === 'bot' ? <AudioLines /> : <User />}</span>
          <div>
            <div className="row small">
              <strong>{speakerNames[speaker]}</strong>
              {showOffsets && typeof offset_seconds === 'number' && (
                <span className="muted">{formatDuration(offset_seconds)}</span>
              )}
              {interrupted && <span className="muted">cut off</span>}
              {offTopicTurns.includes(index) && <span className="badge warning">Off topic</span>}
              <HighlightBadges highlights={getTurnHighlights(index)} />
            </div>
            <p dir="auto">
              <HighlightedText text={text} highlights={getTurnHighlights(index)} />
            </p>
          </div>
        </div>
      ))}
    </div>
  );
}
