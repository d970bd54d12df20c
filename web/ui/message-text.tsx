import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { getBookingFile } from '../../api/contract/runs.js';
import { buildDownloadUrl } from '../lib/api.js';

const RUN_ID_PATTERN = /run_[0-9a-z]{23}/;
const REFERENCE_PATTERN = new RegExp(
  `(\`[^\`]{1,200}\`|/v1/runs/${RUN_ID_PATTERN.source}/booking\\.ics|${RUN_ID_PATTERN.source})`,
);

/**
 * Messages are also written for the CLI. This replaces their Run ids, URLs and commands with
 * console equivalents.
 */
function Reference({ text }: { text: string }): ReactNode {
  const id = RUN_ID_PATTERN.exec(text)?.[0];
  if (text === '`ringfence try`') return '“Try it”';
  if (!id) return <code>{text.slice(1, -1)}</code>;
  if (text.endsWith('.ics'))
    return (
      <a href={buildDownloadUrl(getBookingFile, id)} download>
        add it to your calendar
      </a>
    );
  return <Link to={`/calls/${id}`}>see the call</Link>;
}

export function InlineText({ text }: { text: string }): ReactNode {
  return text
    .split(REFERENCE_PATTERN)
    .map((part, index) => (index % 2 ? <Reference key={index} text={part} /> : part));
}

export function MessageText({ text }: { text: string }): ReactNode {
  const lines = text.split('\n');
  const getLineClass = (line: string, index: number): string | undefined => {
    if (line.startsWith('- ')) return 'item';
    return line.endsWith(':') && lines[index + 1]?.startsWith('- ') ? 'heading' : undefined;
  };
  return (
    <div className="prose" dir="auto">
      {lines.map((line, index) => (
        <p key={index} className={getLineClass(line, index)}>
          <InlineText text={line.replace(/^- /, '')} />
        </p>
      ))}
    </div>
  );
}
