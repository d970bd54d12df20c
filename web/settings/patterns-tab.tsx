import { Fingerprint } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  listPatterns,
  removePattern,
  type PatternResponse,
} from '../../api/contract/verification.js';
import { callApi, usePagedList } from '../lib/api.js';
import { formatDateTime, formatLabel } from '../lib/format.js';
import { PATTERN_ACTION_LABELS } from '../runs/findings.js';
import { DialogButton } from '../ui/forms.js';
import { Card } from '../ui/primitives.js';
import { EmptyState } from '../ui/states.js';
import { getRowId, PagedTable, type Column } from '../ui/table.js';

/** `sign` is either a shape name or `kind:phrase`. */
function formatSign(sign: string): string {
  const [shape = '', phrase] = sign.split(':');
  return phrase ? `“${phrase}”` : formatLabel(shape);
}

const COLUMNS: Column<PatternResponse>[] = [
  {
    name: 'When a call shows',
    kind: 'main',
    renderCell: ({ signs, action }) => (
      <>
        <strong>{signs.map(formatSign).join(' + ')}</strong>
        <p className="muted small">{PATTERN_ACTION_LABELS[action]}</p>
      </>
    ),
  },
  {
    name: 'Learned',
    kind: 'wide-only',
    renderCell: ({ created_at }) => formatDateTime(created_at),
  },
  {
    name: 'Actions',
    kind: 'actions',
    renderCell: ({ id }) => (
      <DialogButton
        label="Forget"
        variant="ghost"
        title="Forget this pattern?"
        submitLabel="Forget it"
        destructive
        onSubmit={() => callApi(removePattern, { params: { id } })}
      >
        <p>Calls like it will be judged by the other six checks alone.</p>
      </DialogButton>
    ),
  },
];

export function PatternsTab(): ReactNode {
  return (
    <Card
      flush
      title="Learned patterns"
      hint="Ways in which calls have gone wrong. A later call that matches one is never just believed."
    >
      <PagedTable
        list={usePagedList(listPatterns)}
        getRowKey={getRowId}
        columns={COLUMNS}
        emptyState={
          <EmptyState icon={Fingerprint} title="Nothing learned yet">
            Open a call that was not verified, and choose “Learn from this call”.
          </EmptyState>
        }
      />
    </Card>
  );
}
