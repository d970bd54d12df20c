import * as z from 'zod';
import { TaskIntent } from '../../domain/goals/intent.js';
import { validateTemplate } from '../../domain/publishing/goal-schemas.js';
import { TemplateDraft } from '../../domain/publishing/template.js';
import { Field } from '../../domain/run-specs/fields.js';
import { Script } from '../../domain/run-specs/run-spec.js';
import { OwnerQuestions, SCRIPT_GUIDE } from './goal-agent.js';
import { defineRole } from './role.js';

export const TemplateInput = z.object({
  intent: TaskIntent,
  owner_messages: z.array(z.string()),
  /** The fields of an imported contract, which cannot change. */
  fixed: z.object({ input_fields: z.array(Field), result_fields: z.array(Field) }).nullable(),
  current: z.object({ script: Script, template: TemplateDraft }).nullable(),
});
export type TemplateInput = z.infer<typeof TemplateInput>;

const Candidate = z.object({ script: Script, template: TemplateDraft });
type Candidate = z.infer<typeof Candidate>;

export const TemplateProposal = z
  .object({ questions: OwnerQuestions, candidate: Candidate.nullable() })
  .meta({ title: 'TemplateProposal' });
export type TemplateProposal = z.infer<typeof TemplateProposal>;

/** Overwrites the candidate's fields with `fixed`, in case the model did not copy them exactly. */
export function applyFixedFields(
  { script, template }: Candidate,
  { fixed }: TemplateInput,
): Candidate {
  if (!fixed) return { script, template };
  return {
    script: { ...script, result_fields: fixed.result_fields },
    template: { ...template, input_fields: fixed.input_fields },
  };
}

export const templateWriter = defineRole({
  name: 'goal',
  input: TemplateInput,
  output: TemplateProposal,
  validateOutput({ questions, candidate }, input) {
    if (!candidate) return questions.length > 0 ? [] : ['Give a candidate, or a question.'];
    const { script, template } = applyFixedFields(candidate, input);
    const name = input.intent.on_behalf_of;
    return [
      ...validateTemplate(script, template),
      ...(script.on_behalf_of === name ? [] : [`on_behalf_of must be ${name}.`]),
    ];
  },
  prompt: `You are the GoalAgent of Ringfence, a service that makes phone calls for its owner. From the intent in the JSON input, write a call that the owner's software will run many times, each time with a phone number and its own variables. Nobody reviews those calls one by one, and programs act on their results. If it cannot work without a fact that only the owner has, ask in "questions", in the owner's language, and give no candidate.

The template:
- "input_fields" are the few things that differ from call to call, as strings unless they are plainly numbers or booleans. The phone number is not one. Write {{name}} in the script where a variable's value belongs, and give each a made-up sample.
- "result_fields" of the script are what the software gets back. Lead with one required string field whose options cover the few ways that a conversation with the right person can end (code reports no answer, voicemail and opt-outs), "unknown" among them, and say in its description when each applies. Make the others optional.
- If the call confirms a date and time, name the variable that holds it in "time_variables" (one string such as "July 24, 2:00 PM", unless fixed fields split it; code parses it and gives the agent the time, so the script need not repeat it), give the script an "agreement" whose "acceptable" is empty (a term that differs from call to call has a variable as its value: "{{party_size}}"), and put in "agreed_when" only the values which mean that this very time was accepted. Code withholds such a result unless the transcript proves it. Asking for another time is a different option, with the requested time in a field of its own. If no time is confirmed, "time_variables" is empty, and "agreement" and "agreed_when" are null.
- With "fixed", use exactly those input and result fields. With "current", change only what the owner has asked for since: callers depend on the names, types and options.

${SCRIPT_GUIDE}
Scenarios name no date or time, since code picks one for the rehearsal. Copy on_behalf_of from the intent.`,
});
