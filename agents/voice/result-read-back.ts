import { formatFactForReadBack } from '../../domain/facts/index.js';
import { buildValueSchema, type Field } from '../../domain/run-specs/fields.js';
import type { RunSpec } from '../../domain/run-specs/run-spec.js';
import type { CallState } from './call-state.js';
import { defineTool, rejectToolCall, type ToolOutcome } from './define-tool.js';
import { renderPhrase } from './fixed-phrases.js';
import { speakQuestion } from './read-back.js';
import { ReadBackResultInput } from './schemas.js';

/** The first read-back and two corrections. */
const MAX_READ_BACKS_PER_FIELD = 3;
const MAX_READ_BACKS_PER_CALL = 10;

/**
 * The required fields that a read-back can confirm. With an agreement it omits `datetime` fields,
 * because the gate would take their read-back for the agreement's.
 */
export function listReadBackFields({ direction, result_fields, agreement }: RunSpec): Field[] {
  if (direction === 'inbound') return [];
  return result_fields.filter(
    ({ required, type, options }) =>
      required && type !== 'boolean' && options.length === 0 && !(agreement && type === 'datetime'),
  );
}

/** `remoteParty` is `stranger` until the agent has spoken to a person who has just picked up. */
const canReadBack = ({ remoteParty, notes }: CallState): boolean =>
  (remoteParty === 'person' || remoteParty === 'stranger') &&
  notes.read_back_fields.length < MAX_READ_BACKS_PER_CALL;

export const readBackResultTool = defineTool(
  'read_back_result',
  'Call it as soon as they have given a required item of find_out that is a number, code, phone number, email address or date, and again if they correct it. It speaks the value, spelling a code, and asks whether that is correct.',
  ReadBackResultInput,
  (call, { name, value }) => {
    const { spec } = call.config;
    const { read_back_fields } = call.notes;
    const field = listReadBackFields(spec).find((other) => other.name === name);
    if (!field) return rejectToolCall(`${name} needs no read-back. Carry on.`);
    const readBackCount = read_back_fields.filter((other) => other === name).length;
    if (!canReadBack(call) || readBackCount >= MAX_READ_BACKS_PER_FIELD)
      return rejectToolCall(`${name} cannot be read back now. Carry on without it.`);
    const isNumeric = field.type === 'number' || field.type === 'integer';
    const parsed = buildValueSchema(field).safeParse(isNumeric ? Number(value) : String(value));
    if (!parsed.success) return rejectToolCall(`value must be a valid ${field.type}.`);

    call.updateNotes({ read_back_fields: [...read_back_fields, name] });
    const said = renderPhrase(call.config, 'readBackResult', {
      what: name.replaceAll('_', ' '),
      value: formatFactForReadBack(field, parsed.data, spec.language),
    });
    return speakQuestion(call, said);
  },
);

/** Refuses the hang-up once if a required value has not been read back. Returns null otherwise. */
export function remindOfUnreadFields(call: CallState): ToolOutcome | null {
  const { read_back_fields, reminded_of_fields } = call.notes;
  const names = listReadBackFields(call.config.spec)
    .map(({ name }) => name)
    .filter((name) => !read_back_fields.includes(name));
  if (names.length === 0 || reminded_of_fields || !canReadBack(call)) return null;
  call.updateNotes({ reminded_of_fields: true });
  return rejectToolCall(
    `The line is still open, because these have not been read back: ${names.join(', ')}. Ask for any that you have not asked for, and call read_back_result for each. If they could not give one, or it is free text, call end_call again.`,
  );
}
