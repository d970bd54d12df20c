import { Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import type { RunSpecResponse } from '../../api/contract/goals.js';
import { editRunSpec } from '../../api/contract/run-specs.js';
import { callApi } from '../lib/api.js';
import { splitLines } from '../lib/format.js';
import { DialogButton, Field, getFormText } from '../ui/forms.js';
import { Notice } from '../ui/primitives.js';
import type { Spec } from './script.js';

interface EditableField {
  label: string;
  hint?: string;
  multiline?: boolean;
  outboundOnly?: boolean;
  formatValue(spec: Spec): string;
  parseValue(text: string): Partial<Spec>;
}

function parseFact(line: string): Spec['facts'][number] {
  const [, name, value] = /^([^:]+):(.+)$/.exec(line) ?? [];
  if (!name || !value) throw new Error(`Write “${line}” as a name, a colon and a value.`);
  return { name, value };
}

const EDITABLE_FIELDS: EditableField[] = [
  { label: 'Title', formatValue: (spec) => spec.title, parseValue: (title) => ({ title }) },
  {
    label: 'On behalf of',
    formatValue: (spec) => spec.on_behalf_of,
    parseValue: (on_behalf_of) => ({ on_behalf_of }),
  },
  {
    label: 'Purpose',
    hint: 'Completes “I am calling…”.',
    outboundOnly: true,
    formatValue: (spec) => spec.purpose,
    parseValue: (purpose) => ({ purpose }),
  },
  {
    label: 'What it says',
    hint: 'One point a line, in order.',
    multiline: true,
    formatValue: (spec) => spec.talking_points.join('\n'),
    parseValue: (text) => ({ talking_points: splitLines(text) }),
  },
  {
    label: 'May disclose',
    hint: 'One a line, as in “Party size: 4”. It gives nothing else away.',
    multiline: true,
    formatValue: (spec) => spec.facts.map(({ name, value }) => `${name}: ${value}`).join('\n'),
    parseValue: (text) => ({ facts: splitLines(text).map(parseFact) }),
  },
  {
    label: 'Voicemail message',
    hint: 'Leave it empty to leave none.',
    outboundOnly: true,
    formatValue: (spec) => spec.voicemail ?? '',
    parseValue: (text) => ({ voicemail: text || null }),
  },
];

export function EditScriptButton({
  goalId,
  version: { version, spec },
}: {
  goalId: string;
  version: RunSpecResponse;
}): ReactNode {
  const navigate = useNavigate();
  const fields = EDITABLE_FIELDS.filter(
    ({ outboundOnly }) => !outboundOnly || spec.direction === 'outbound',
  );

  async function saveVersion(form: FormData): Promise<void> {
    // Unchanged fields are omitted, because a format/parse round trip could alter their stored
    // values.
    const edits = fields.flatMap((field) => {
      const text = getFormText(form, field.label);
      return text === field.formatValue(spec) ? [] : Object.entries(field.parseValue(text));
    });
    if (edits.length === 0) throw new Error('Nothing has been changed.');
    const body = { based_on: version, changes: Object.fromEntries(edits) };
    await callApi(editRunSpec, { params: { id: goalId }, body });
    await navigate({ search: '' });
  }

  return (
    <DialogButton
      label="Edit"
      icon={Pencil}
      title={`Edit version ${version}`}
      submitLabel="Save as a new version"
      onSubmit={saveVersion}
    >
      {fields.map((field) => {
        const Input = field.multiline ? 'textarea' : 'input';
        return (
          <Field key={field.label} label={field.label} hint={field.hint}>
            <Input name={field.label} defaultValue={field.formatValue(spec)} />
          </Field>
        );
      })}
      <Notice>
        The new version is rehearsed, and earlier approvals are withdrawn. What is live stays live
        until you replace it.
      </Notice>
    </DialogButton>
  );
}
