import { listSourceFigures } from '../../domain/facts/unsourced-figures.js';
import { buildFieldsSchema, FieldValues } from '../../domain/run-specs/fields.js';
import type { Lookup } from '../../domain/run-specs/run-spec.js';
import { substituteVariables } from '../../domain/run-specs/variables.js';
import type { CallState } from './call-state.js';
import { defineTool, rejectToolCall, type ToolOutcome, type VoiceTool } from './define-tool.js';
import { LOOKUP_TOOL_PREFIX } from './schemas.js';

/** The response is resent in every later request, so a large one would slow the whole call. */
const MAX_RESPONSE_CHARACTERS = 8000;
const MAX_FIGURE_COUNT = 1000;

/** Rejects after `lookup.timeout_ms`, even if the implementation ignores its abort signal. */
async function fetchWithTimeout(
  call: CallState,
  lookup: Lookup,
  values: FieldValues,
): Promise<unknown> {
  const controller = new AbortController();
  const abortLookup = (): void => controller.abort();
  const timeout = setTimeout(abortLookup, lookup.timeout_ms);
  call.signal.addEventListener('abort', abortLookup);
  try {
    return await new Promise((resolve, reject) => {
      controller.signal.addEventListener('abort', () => reject(new Error('Abandoned.')));
      call.options.fetchLookup(lookup, values, controller.signal).then(resolve, reject);
    });
  } finally {
    clearTimeout(timeout);
    call.signal.removeEventListener('abort', abortLookup);
  }
}

function recordFigures(call: CallState, json: string): void {
  const figures = listSourceFigures(json, call.config.spec.language);
  call.updateNotes({
    lookup_figures: [...new Set([...call.notes.lookup_figures, ...figures])].slice(
      -MAX_FIGURE_COUNT,
    ),
  });
}

async function runLookup(
  call: CallState,
  lookup: Lookup,
  values: FieldValues,
): Promise<ToolOutcome> {
  if (!call.speech.isSpeaking) {
    call.speakText(substituteVariables(lookup.holding_line, call.config.variables), {
      isFiller: true,
    });
  }
  call.speech.endTurn();
  try {
    const answer = (await fetchWithTimeout(call, lookup, values)) ?? null;
    const json = JSON.stringify(answer);
    if (call.config.knowledge) recordFigures(call, json.slice(0, MAX_RESPONSE_CHARACTERS));
    const isWithinLimit = json.length <= MAX_RESPONSE_CHARACTERS;
    return {
      result: {
        answer: isWithinLimit ? answer : `${json.slice(0, MAX_RESPONSE_CHARACTERS)} (cut short)`,
      },
      next: 'model',
    };
  } catch {
    return rejectToolCall(
      'The look-up failed. Say that you cannot check right now, and do not guess.',
    );
  }
}

export function createLookupTool(lookup: Lookup): VoiceTool {
  return defineTool(
    LOOKUP_TOOL_PREFIX + lookup.name,
    `${lookup.description}\nRead-only. A holding line is spoken while it runs.`,
    buildFieldsSchema(lookup.parameters),
    (call, values) => runLookup(call, lookup, FieldValues.parse(values)),
  );
}
