import type { PlannerDecision, PlannerInput } from '../../../agents/roles/planner.js';
import { findOwnerName, locatePhones } from '../planner/names.js';
import { formatList, splitSentences } from '../words.js';

const NAME_QUESTION = 'What is the name of the business?';
const BOUNDARIES_QUESTION =
  'Which number should I transfer callers to (or shall I take messages), and is any topic off limits?';

export const isInboundRequest = (text: string): boolean =>
  !/^(?:please )?(?:call|ring|phone|dial|ask)\b/i.test(text) &&
  /\b(?:hotline|inbound|(?:help|support|service|phone|info) ?line|line that answers|answers? (?:(?:all|incoming|our|my|the) )+(?:calls|phone))\b/i.test(
    text,
  );

const FORBIDDEN_TOPIC_CLAUSE =
  /\b(?:never|not|don['’]?t|no) (?:to )?(?:discuss(?:ing)?|talk(?:ing)? about|give|mention|answer(?: questions)? (?:about|on)) ([^.;]+)/gi;

/** Removes clauses such as "never give legal advice", which would otherwise trigger a refusal. */
export const removeForbiddenTopics = (text: string): string =>
  text.replace(FORBIDDEN_TOPIC_CLAUSE, '');

const splitList = (list: string): string[] =>
  list
    .split(/,| (?:and|or) /)
    .map((item) => item.trim().slice(0, 300))
    .filter(Boolean);

const findCaptures = (texts: string[], pattern: RegExp): string[] =>
  texts.flatMap((text) => [...text.matchAll(pattern)].map(([, capture = '']) => capture));

export function parseInboundRequest({
  earlier,
  new_messages,
  phone_numbers_given,
  current_intent,
}: PlannerInput): PlannerDecision {
  const thread = [...earlier, ...new_messages.map((text) => ({ from: 'owner', text }))];
  const texts = thread.filter(({ from }) => from === 'owner').map(({ text }) => text);
  const findOwnerAnswer = (question: string): string | undefined => {
    const questionIndex = thread.findLastIndex(
      ({ from, text }) => from !== 'owner' && text.includes(question),
    );
    return questionIndex < 0
      ? undefined
      : thread.slice(questionIndex).find(({ from }) => from === 'owner')?.text;
  };
  const nameFromAnswer =
    /^(?:(?:it['’]s|it is|we are|we['’]re) )?(\p{L}[\p{L}'’& -]{1,60})(?:[.,;]|$)/iu.exec(
      findOwnerAnswer(NAME_QUESTION) ?? '',
    )?.[1];
  const name =
    texts
      .flatMap(splitSentences)
      .map((text) => findOwnerName(text)?.text)
      .findLast(Boolean) ??
    nameFromAnswer ??
    current_intent?.on_behalf_of;

  let [transfer_phone, answer_on]: (string | null)[] = [null, null];
  for (const text of texts) {
    for (const { phone, index } of locatePhones(text, phone_numbers_given)) {
      const precedingText = text.slice(0, index).split(/[.;] /).at(-1) ?? '';
      if (
        /\b(?:transfer|hands?|escalat|person|human|through|forward)/i.test(precedingText) ||
        !/\b(?:on|dial|bind|number is)\W*$/i.test(precedingText)
      )
        transfer_phone = phone ?? transfer_phone;
      else answer_on = phone ?? answer_on;
    }
  }
  const hasEscalationChoice =
    transfer_phone ??
    findOwnerAnswer(BOUNDARIES_QUESTION) ??
    texts.some((text) => /\bmessages?\b/i.test(text));
  if (!name || !hasEscalationChoice)
    return {
      is: 'needs_more',
      questions: [
        ...(name ? [] : [NAME_QUESTION]),
        ...(hasEscalationChoice ? [] : [BOUNDARIES_QUESTION]),
      ],
    };

  const allowedTexts = texts.map(removeForbiddenTopics);
  const topics = [
    ...findCaptures(allowedTexts, /\banswers? ([\p{L}, ]+?) questions\b/giu),
    ...findCaptures(
      allowedTexts,
      /\bquestions (?:about|on) ([\p{L}, ]+?)(?=,? and (?:hands?|transfers?|takes?)\b| for \p{Lu}|[.;]|$)/gu,
    ),
  ].flatMap(splitList);
  const escalate_when = findCaptures(
    allowedTexts,
    /\b(?:hands?|transfers?|escalates?|takes? (?:a )?messages?)\b[^.;]*? (?:when|if) ([^.;]+)/gi,
  )
    .flatMap((cases) => cases.split(/,? or (?:when |if )?/))
    .filter((condition) => !/unsure|not sure|not know|n['’]t know/i.test(condition))
    .map((condition) => condition.trim().slice(0, 300));
  const deduplicateItems = (items: string[]): string[] => [...new Set(items)].slice(0, 20);
  return {
    is: 'ready',
    kind: 'inbound',
    intent: {
      goal: `Run a hotline for ${name} that answers ${topics.length > 0 ? `questions on ${formatList(deduplicateItems(topics))}` : "callers' questions"}.`.slice(
        0,
        1000,
      ),
      deliverables: ['A hotline that answers from the uploaded files'],
      constraints: [],
      success_criteria: ['Callers are answered from the files, or handed over'],
      assumptions: ['Callers speak English.'],
      risk_level: 'high',
      approval_boundaries: ['Binding a number'],
      on_behalf_of: name.trim().slice(0, 120),
      contacts: [],
      may_book: false,
      times: [],
      redial: null,
      may_text: false,
      owner_language: 'en',
      hotline: {
        topics: deduplicateItems(topics),
        forbidden_topics: deduplicateItems(
          findCaptures(texts, FORBIDDEN_TOPIC_CLAUSE).flatMap(splitList),
        ),
        escalate_when: deduplicateItems(escalate_when),
        transfer_phone: transfer_phone ?? null,
        answer_on: answer_on ?? null,
        language: 'en-US',
      },
    },
  };
}
