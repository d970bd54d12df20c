import * as z from 'zod';
import { AnnotatorInput, FinishedCallAnnotatorInput } from '../../agents/roles/annotator.js';
import { PlanInput, ScriptRepairInput, SuggestionInput } from '../../agents/roles/goal-agent.js';
import { JudgeInput } from '../../agents/roles/judge.js';
import {
  HotlineInput,
  HotlineRepairInput,
  MaterialReaderInput,
} from '../../agents/roles/knowledge.js';
import { DeliveryWriterInput, MainAgentInput } from '../../agents/roles/main-agent.js';
import { MaterializerInput } from '../../agents/roles/materializer.js';
import { PersonaInput } from '../../agents/roles/persona.js';
import { PlannerInput } from '../../agents/roles/planner.js';
import { CallIssueReviewInput, GapReviewInput } from '../../agents/roles/reviewer.js';
import { ScreenerInput } from '../../agents/roles/screener.js';
import { TemplateInput } from '../../agents/roles/template-writer.js';
import { generateAnnotations, generateCallAnnotations } from './annotator.js';
import { generatePlanProposal, repairScript, suggestNextStep } from './goal-agent.js';
import { generateCallerLine } from './hotline/conversation.js';
import { judgeHotline } from './hotline/judge.js';
import { generateHotlineProposal, readMaterial, repairHotline } from './hotline/knowledge.js';
import { reviewCallIssues, reviewGaps } from './hotline/review.js';
import { judgeRehearsal } from './judge.js';
import { selectMainAction } from './main-agent.js';
import { generatePersonaLine } from './persona.js';
import { parseOwnerMessages } from './planner/index.js';
import { writeReceipt } from './receipt.js';
import { FakeModelError, toContentBlocks, type MessagesRequest } from './request.js';
import { generateTemplateProposal, screenScript } from './template.js';

type RoleHandler = (input: unknown) => unknown;

function createRoleHandler<Input>(
  schema: z.ZodType<Input>,
  computeOutput: (input: Input) => unknown,
): RoleHandler {
  return (input) => {
    const parsed = schema.safeParse(input);
    if (!parsed.success) throw new FakeModelError(400, z.prettifyError(parsed.error));
    return computeOutput(parsed.data);
  };
}

/** Keyed by the `title` of the output schema. */
const ROLE_HANDLERS: Record<string, RoleHandler> = {
  PlannerReading: createRoleHandler(PlannerInput, (input) => ({
    reading: parseOwnerMessages(input),
  })),
  PlanProposal: createRoleHandler(PlanInput, generatePlanProposal),
  TemplateProposal: createRoleHandler(TemplateInput, generateTemplateProposal),
  PartReading: createRoleHandler(MaterialReaderInput, readMaterial),
  HotlineProposal: createRoleHandler(HotlineInput, generateHotlineProposal),
  HotlineRepair: createRoleHandler(HotlineRepairInput, repairHotline),
  GapReview: createRoleHandler(GapReviewInput, reviewGaps),
  TroubleReview: createRoleHandler(CallIssueReviewInput, reviewCallIssues),
  Screening: createRoleHandler(ScreenerInput, screenScript),
  ScriptRepair: createRoleHandler(ScriptRepairInput, repairScript),
  Suggestion: createRoleHandler(SuggestionInput, suggestNextStep),
  PersonaLine: createRoleHandler(PersonaInput, (input) =>
    input.you === 'made the call' ? generateCallerLine(input) : generatePersonaLine(input),
  ),
  Judgement: createRoleHandler(JudgeInput, (input) =>
    input.hotline ? judgeHotline(input, input.hotline) : judgeRehearsal(input),
  ),
  Receipt: createRoleHandler(MaterializerInput, writeReceipt),
  Annotations: createRoleHandler(AnnotatorInput, generateAnnotations),
  CallAnnotations: createRoleHandler(FinishedCallAnnotatorInput, generateCallAnnotations),
  MainMove: createRoleHandler(MainAgentInput, selectMainAction),
  Wording: createRoleHandler(DeliveryWriterInput, ({ text }) => ({ text })),
};

/** Parses the JSON in the first user message. The system prompt is ignored. */
export function parseRoleInput({ messages }: MessagesRequest): unknown {
  const text = toContentBlocks(messages[0]?.content).findLast(({ type }) => type === 'text')?.text;
  try {
    return JSON.parse(text ?? '');
  } catch {
    throw new FakeModelError(
      400,
      'messages.0: the last text block must be the role input as JSON.',
    );
  }
}

export function computeRoleOutput(title: string, request: MessagesRequest): unknown {
  const computeOutput = Object.hasOwn(ROLE_HANDLERS, title) ? ROLE_HANDLERS[title] : undefined;
  if (!computeOutput)
    throw new FakeModelError(400, `${title} needs a real model: set ANTHROPIC_API_KEY.`);
  return computeOutput(parseRoleInput(request));
}
