import { maskNumbers } from '../common/masking.js';
import { stripGoalBounds } from './craft.js';
import { LEXICON, stemWord } from './lexicon.js';
import { compilePhrases } from './phrase-pattern.js';
import { tokenizeText, type TokenizedText } from './tokenizer.js';

/**
 * What counts as success: something is done or agreed (`action`), the callee gives information
 * (`inquiry`), the agent gives information (`support`), or a person hears a message (`notice`).
 */
export type GoalKind = 'action' | 'inquiry' | 'support' | 'notice';

/** The kind of value that answers an inquiry. */
export type AnswerType = 'polar' | 'amount' | 'time' | 'identifier' | 'open';

export interface ParsedGoal extends TokenizedText {
  kind: GoalKind;
  answerType: AnswerType;
  /** The number of answers that an inquiry needs. */
  questionCount: number;
  keywords: string[];
  keywordStems: Set<string>;
  /** If true, an offer is on topic. */
  isSelling: boolean;
  /** If true, a question about the callee's opinions or habits is on topic. */
  isSurvey: boolean;
  /** If true, "cancelled" reports success. */
  isCancelling: boolean;
  /** If true, "Can you hear me?" is the goal's question. */
  isSoundCheck: boolean;
}

/** Removed before parsing, so that "Do not discuss whitening" does not put whitening in scope. */
const PROHIBITION = /\b(?:do not|don['’]?t|never|avoid|must not)\b(?! forget)[^.;!?\n]*/gi;

const ACTION_VERB =
  'book|rebook|reserve|schedule|reschedule|arrange|buy|purchase|order|cancel|move|change|renew|' +
  'pay|transfer|send|rent|play|set|add|make|place|sell|sign|enroll|register|confirm|verify';
const ACTION = compilePhrases(
  `^(?:please )?(?:${ACTION_VERB})`,
  `(?:and|then|or|please|[.,]) (?:${ACTION_VERB})`,
  `(?<!(?:how|whether|when|where|costs?|charges?|takes|possible|price|quote) )to (?:${ACTION_VERB})`,
  `help (?:the |a )?[a-z]+ (?:${ACTION_VERB})`,
  'get (?:me |us )?an? (?:table|appointment|reservation|booking)',
);
const CONSENT = compilePhrases(
  '(?:get|obtain|capture|secure|collect|record|ask for|request) ~ (?:consent|permission|approval|authori[sz]ation|agreement|commitment|go ahead|ok|okay|sign off)',
);
const WH_WORD = 'whether|if|what|when|where|which|who|why|how';
const INFORMATION_NOUN =
  'price|quote|estimate|cost|rate|balance|hours|status|information|details|feedback|rating|date|time|' +
  'window|eta|reason|number|code|reading|name|address|email|rsvp|count|headcount|answer|results?';
/** The main verb asks for information, whatever verbs its object contains. */
const LEADING_INQUIRY = compilePhrases(
  `^(?:please )?(?:find out|ask|check|see|learn|determine|confirm|verify) (?:${WH_WORD})`,
  '^verify (?:that|employment)',
  '^(?:confirm|verify) the (?:date|time|day|reason|status|amount|number|name)',
  `^(?:get|collect|obtain|capture|gather|record|take) (?:(?!to )[^ .,]+ ){0,6}(?:${INFORMATION_NOUN})`,
);
const SECOND_ACTION = compilePhrases(
  `(?:and|then|[.,]) (?:if so (?:, )?)?(?:${ACTION_VERB}) (?:it|one|an?|the|them)`,
);
const SUPPORT = compilePhrases(
  '(?:answer|answers|answering|handle|take|respond to) ~ (?:questions?|calls|[ie]nquiries|queries)',
  'hotline|helpline|help line|help desk|explain',
  '^give|provide',
  '(?:help|assist) (?:the |a )?(?:caller|customer|client|user|guest|patient|[a-z]+er)s?',
);
const INQUIRY = compilePhrases(
  'ask|find|check|learn|[ie]nquire|survey|poll|collect|gather|look up|see (?:if|whether)|quotes?|estimates?',
  `get ~ (?:${INFORMATION_NOUN})`,
);
const NOTICE = compilePhrases(
  'remind|reminder|tell|inform|notify|let ~ know|announce|leave a message',
);
const SELLING = compilePhrases(
  'sell|upsell|promote|pitch|promotions?|discounts?|upgrades?',
  '^offer',
  '(?:and|to|the|our|[.,]) offers?',
);
const SURVEY = compilePhrases('survey|poll|feedback|interview|satisfaction|experience|opinion');
const CANCELLING = compilePhrases('cancel|call off');
const SOUND_CHECK = compilePhrases(
  'hear|heard|audio|audible|(?:sound|line|mic) (?:check|test|quality)|test call',
);

/** The pattern that matches earliest in the goal gives its `answerType`. */
const ANSWER_TYPE_PATTERNS: [AnswerType, RegExp][] = [
  ['polar', compilePhrases('whether|if|rsvp|check that')],
  [
    'amount',
    compilePhrases(
      'quotes?|estimates?|prices?|pricing|costs?|how much|charges?|rates?|fees?|balance|amount',
    ),
  ],
  ['time', compilePhrases('when|time|date|day|window|hours|eta|deadline|how (?:long|late|soon)')],
  ['identifier', compilePhrases('number|code|reading|extension|how many|count|headcount')],
  ['open', compilePhrases('status|reason|why|who|where|which|survey|feedback|name')],
];
const COUNT_WORDS = ['one', 'two', 'three', 'four', 'five'];
const SECOND_QUESTION = compilePhrases(`and (?:${WH_WORD})`);
const STATED_QUESTION_COUNT = new RegExp(` (${COUNT_WORDS.join('|')}|[1-5]) questions? `);

/** Words of any instruction, which are excluded from `keywords`. */
const INSTRUCTION_WORDS = new Set(
  `help call please their them they that this with from about what when whether which want will
  would should have your there then into does much many also only`.split(/\s+/),
);

function classifyGoal(normalized: string): GoalKind {
  if (CONSENT.test(normalized)) return 'action';
  if (LEADING_INQUIRY.test(normalized) && !SECOND_ACTION.test(normalized)) return 'inquiry';
  if (ACTION.test(normalized)) return 'action';
  if (SUPPORT.test(normalized)) return 'support';
  if (INQUIRY.test(normalized)) return 'inquiry';
  return NOTICE.test(normalized) ? 'notice' : 'action';
}

function classifyAnswerType(normalized: string): AnswerType {
  const matches = ANSWER_TYPE_PATTERNS.map(([type, pattern]) => ({
    type,
    index: normalized.search(pattern),
  })).filter(({ index }) => index >= 0);
  return matches.sort((left, right) => left.index - right.index)[0]?.type ?? 'open';
}

function countQuestions(normalized: string): number {
  const count = STATED_QUESTION_COUNT.exec(normalized)?.[1];
  if (!count) return SECOND_QUESTION.test(normalized) ? 2 : 1;
  return COUNT_WORDS.indexOf(count) + 1 || Number(count);
}

export function parseGoal(text: string): ParsedGoal {
  const tokenized = tokenizeText(maskNumbers(stripGoalBounds(text)).replace(PROHIBITION, ''));
  const { normalized, stems, terms, englishMarkerCount } = tokenized;
  const longWords = normalized
    .split(' ')
    .filter((word) => /^\p{L}{4,}$/u.test(word) && !INSTRUCTION_WORDS.has(word));
  const keywords = [...new Set([...longWords, ...terms.map((term) => term.word)])].sort();
  const names = new Set(terms.filter((term) => term.isName).map((term) => term.word));
  return {
    normalized,
    stems,
    terms,
    englishMarkerCount,
    kind: classifyGoal(normalized),
    answerType: classifyAnswerType(normalized),
    questionCount: countQuestions(normalized),
    keywords,
    keywordStems: new Set(
      keywords
        .filter((word) => !names.has(word))
        .map((word) => LEXICON.get(word)?.stem ?? stemWord(word)),
    ),
    isSelling: SELLING.test(normalized),
    isSurvey: SURVEY.test(normalized),
    isCancelling: CANCELLING.test(normalized),
    isSoundCheck: SOUND_CHECK.test(normalized),
  };
}

/** Counts the distinct keywords of `goal` in `text`, excluding proper names. */
export function countGoalWords({ stems }: TokenizedText, goal: ParsedGoal): number {
  const matches = stems.filter((stem) => goal.keywordStems.has(stem));
  return matches.length > 1 ? new Set(matches).size : matches.length;
}
