// How a callee answers, withholds or retracts on an outbound call.
import type { AnswerType } from './goal.js';
import { NEGATION } from './outcome-patterns.js';
import { compilePhrases } from './phrase-pattern.js';

const NUMBER_WORD =
  'two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|[a-z]+teen|twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety|hundred|thousand';
const NUMERAL = `\\$?\\d[^ ]*|${NUMBER_WORD}`;
const DIGIT = `(?:${NUMERAL}|one|oh|zero|double)`;
const ADVERB =
  '(?:(?:really|even|actually|honestly|just|be|able|allowed|supposed|going|gonna|to|want|exactly|quite) ){0,4}';

/** The callee lacks the knowledge, access or authority to answer. */
export const INABILITY = compilePhrases(
  `(?:${NEGATION}|wouldnt|unable|no way) ${ADVERB}(?:know|say|tell|give|share|quote|answer|help|disclose|release|provide|discuss|sure|certain|confirm|verify|promise|guarantee|commit|decide|decided|remember|recall|check|checked|look|looked|access|find|finding|seeing|see|pull|get (?:to|in|into|at)|guess|authori[sz]ed?|approve|agree)`,
  `${NEGATION} (?:have|got) ~ (?:information|info|answer|details|access|authority|clue|idea|yet|on me|in front of me|handy)`,
  'no (?:idea|clue|comment|access|telling)|who knows|beats me|hard to (?:say|tell)|too (?:early|soon) to|up in the air|couldnt tell|dunno|rather not',
  '(?:system|systems|computer|computers|portal|screen)s? (?:is |are |has |just )?(?:been )?(?:down|frozen|froze|crashed|offline)',
  'not (?:my (?:department|call|decision|area)|up to me|the (?:one|person))|(?:thats|its) up to|(?:his|her|their) (?:call|decision)|only ~ (?:can|knows|has)|can only (?:release|give|discuss|share|speak|talk)|confidential|privacy',
);

/** The callee postpones the answer, or refers the agent to someone else. */
export const DEFERRAL = compilePhrases(
  '(?<!(?:ill|well|will|theyll|hell|shell) )(?:call|ring|try|phone|check) (?:us |me |him |her |them )?(?:back|again|later|tomorrow|after|next|in (?:an?|the)|(?:on )?[a-z]+day)',
  '(?:call|ring|phone|get) (?:you |her |him )?back|let you know|have (?:him|her|them|someone|somebody) (?:call|ring|get)|take a message|ill (?:call|ring) (?:you )?(?:when|once|later)',
  '(?:have|has|need|needs|want|got|like) to (?:see|look at|come out|check|ask|talk|speak|think|run it|call|ring|request|wait)|(?:id|let me|ill) (?:think|ask|talk|sleep on|decide)',
  '(?:youd|youll|you will|you would) (?:need|want) (?:the|our)|not a good time|bad time|(?:maybe|perhaps) (?:later|another time)',
  '(?:hes|shes|theyre|whos|[a-z]+ is) (?:all )?(?:out(?! of (?!the|town)| for)|off|away|gone|not (?:in|here|back)|at lunch|on (?:vacation|holiday|leave|lunch|break)|in (?:a meeting|court|surgery))|gone (?:home|for the)',
  '(?:has|have|needs?|must) ~ in writing',
  '(?:does|handles|keeps|sets|makes) (?:all )?(?:the|those|that|our)',
);

/** The callee commits to nothing. */
export const UNCERTAINTY = compilePhrases(
  `maybe(?! (?:${NUMERAL}) )`,
  'perhaps|possibly|probably (?:[.,]|not|will|can|fine)|might|depends|depending|hopefully|ill (?:try|see(?! you))|well see(?! you)|could be|tentative|tentatively|pencil|dont (?:quote|hold) me',
);

/** The callee withdraws what they said earlier. */
export const RETRACTION = compilePhrases(
  '^^(?:oh |no |but )?(?:wait|hang on|hold on|actually)',
  'scratch that|my mistake|i (?:misread|misspoke|was (?:wrong|looking at|thinking of))|spoke too soon|take that back|changed my mind|second thought|never mind|after all|(?:wrong|different) (?:one|person|file|account|order|day|week|patient)|(?:just|only) meant',
);

/** A short answer to a polar question: "It is", "We don't". */
export const POLAR_ANSWER = compilePhrases(
  '^^(?:then |oh |uh |um )?(?:yes|yeah|yep|yup|aye|no|nope|nah|correct|absolutely|definitely|certainly|of course|not yet|afraid not|sure (?:do|is|did|does|are|can))',
  '^^(?:i|we|it|he|she|they|there) (?:sure )?(?:is|are|am|do|does|did|has|have|was|will|can|isnt|arent|dont|doesnt|didnt|hasnt|wont)(?: not)? [.,]',
);

/** The callee reports the result of a look-up. */
export const LOOKUP_RESULT = compilePhrases(
  '(?:weve|ive|we have|i have|we) got|we (?:have|do|dont|take|carry|accept)|here it is|found (?:it|one)|came (?:in|through)|arrived|received|ready|in stock|sold out|out of|all out|shipped|approved|denied',
);

export const DIGIT_SEQUENCE = compilePhrases(
  `\\d{3}[^ ]*|${DIGIT} (?:, )?${DIGIT} (?:, )?${DIGIT}`,
);
export const NUMBER = compilePhrases(NUMERAL);

export const TIME_VALUE = compilePhrases(
  NUMERAL,
  '(?:mon|tues|wednes|thurs|fri|satur|sun)days?|today|tomorrow|tonight|noon|midday|midnight|(?:at|till|until|by|to|past|half|around|about) one|one (?:oclock|pm|am)|an hour|a week',
  'the (?:first|[a-z]+(?:th|first|second|third))(?! [a-z]{4})|(?:twenty|thirty) [a-z]+',
);

export const VALUE_BY_ANSWER_TYPE: Partial<Record<AnswerType, RegExp>> = {
  amount: compilePhrases(
    '\\$[\\d.,]+[a-z]*|dollars?|bucks|pounds|euros?|quid|grand|no charge|free of charge|(?:its|is) free',
    `(?<!(?:at|till|until|by|after|before|the) )(?:${NUMERAL})(?! (?:am|pm|oclock|minutes|hours|days|weeks|years))`,
  ),
  time: TIME_VALUE,
  identifier: compilePhrases(
    `\\d[^ ]*|${DIGIT} (?:, )?${DIGIT}`,
    `^^(?:just |its |about )?(?:${NUMBER_WORD})`,
  ),
};

/** The agent asks how to get the answer later, so the reply is not the answer. */
export const ESCALATION = compilePhrases(
  '(?:when|what time) ~ (?:back|return|know|call|try|reach|decided|(?:be|is|get) in)|(?:best|direct) (?:line|number|way)|put me through|transfer me|wait ?list|(?:waiting|cancellation) list|(?:have|ask) (?:him|her|them|someone) (?:to )?(?:call|ring)',
  '(?:call|ring|try|check) (?:you )?(?:back|again|later)|(?:good|best|better) time|(?:leave|take) a message|reach (?:him|her|them)',
  '(?:anyone|someone|anybody|somebody) (?:else|there|nearby|who)|who (?:would|could|can|should)',
);

/** The agent concedes that the goal is still open. */
export const POSTPONEMENT = compilePhrases(
  '(?:ill|well|will) (?:just )?(?:call|ring|try|check|phone|follow) ~ (?:back|again|later|then|that|them|there|tomorrow|up|elsewhere|another|[a-z]+day)',
  'thanks anyway|thank you anyway|thanks for trying|(?:leave|keep) (?:it|things|that|everything) (?:open|as)|try (?:somewhere|elsewhere)',
);

/** The callee asks for a detail that the request needs, so their "sure" does not yet grant it. */
export const SLOT_QUESTION = compilePhrases(
  '(?:what|whats|which) ~ (?:name|number|day|date|time|size|address|account)|how many|for (?:when|who|what)|(?:name|number|birth) \\?|who(?:s| is) (?:it|this|calling)',
);

/** The callee grants the request without the word "yes". */
export const COMMITMENT = compilePhrases(
  '(?:put|count|sign|pencil) (?:me|us) (?:down|in|up)|^^do it|lets do|go (?:ahead|for it)|ill take|you have my|i (?:agree|consent|approve|accept)|fine by me|go on (?:, )?then|be my guest',
  'in the (?:book|diary|system|calendar)|on the (?:books|schedule|calendar|list)|(?:ive|i have) (?:noted|put|marked|added)|(?:shes|hes|youre|theyre) (?:all )?(?:set|in|on|down|booked|good)',
  '(?:is|s|thats|be) no (?:problem|trouble)|[a-z]+s (?:fine|good|great|perfect|no problem)|(?:i|we) can (?:do|make|manage)|taken care of|sorted|consider it|(?:ill|well|will) be (?:there|home|in)|(?:orders|its|thats) in [.,]|(?:ive|i have) (?:[a-z]+ed|written|got|put) (?:her|him|you|them|it|that) (?:in|down|on)',
);

/** The callee keeps things as they are, or sets a condition. */
export const DECLINE = compilePhrases(
  'ill pass|(?:want|like|rather|prefer|ill) (?:to )?(?:keep|stay|stick|leave it|wait)|leave it (?:as|alone|for)|hold off|not (?:now|today|yet|until|without|this time)|only if|no (?:, )?thank(?:s| you)',
  '(?:has|have|need|needs) to (?:come in|be done|do (?:it|that)|sign)|in person|in writing|(?:him|her)self',
);

/** The agent asks explicitly for the decision. */
export const CONSENT_QUESTION = compilePhrases(
  'permission|consent|approve|approval|agree|go ahead|proceed|(?:thats|is that) a yes|(?:okay|ok|alright|all right) with you',
);

/** A yes that a question follows without punctuation. */
export const LEADING_YES = /^ (?:yes|yeah|yep) (?![.,?])/;

/** Idioms that agree by means of a negation. */
export const NEGATIVE_ASSENT =
  / (?:(?:cant|dont) see why not|dont mind|no objections?|doesnt bother me)(?= )/g;

/** Starts a new sequence within a turn. */
export const DISCOURSE_MARKER = compilePhrases(
  '^(?:now|okay|ok|oh|ah|right|so|alright|all right|but|and|well) ,',
  '^but|and (?:yes|yeah|no)',
);

/** The callee finds what they were looking for. */
export const DISCOVERY = compilePhrases(
  '(?:here|there) (?:it is|we go|we are|she is|he is)|found (?:it|her|him|one)|(?:its|system is|systems) (?:back|up)|says here|(?:he|she) says',
  '^(?:oh |no )?(?:, )?(?:wait|actually)',
);

/** The clause contradicts the one before it. */
export const REVERSAL = new RegExp(`^ (?:but|still|though) |${DISCOVERY.source}`);

/** A negated verb whose subject is a party to the call or the matter at hand. */
export const NEGATED_CLAUSE = compilePhrases(
  `(?:${NEGATION}|never|nothing|wouldnt)(?! (?:a problem|worry|mind|forget|miss))`,
);

export const ESTIMATE_REQUEST = compilePhrases(
  'rough|roughly|ballpark|range|guess|approximate|approximately|typical|typically|usually|estimate',
);

/** The agent acknowledges a complete answer. "Okay, thanks" is neutral, and does not match. */
export const RECEIPT = compilePhrases(
  '^thanks|thank you|good [.,]',
  'perfect|great|wonderful|excellent|lovely|got it|noted|(?:all|what|everything) i needed|(?:so|very) much',
);

/** A `RECEIPT` that is the first sentence of its turn. */
export const LEADING_RECEIPT = compilePhrases(
  '^(?:thanks|thank you|perfect|great|wonderful|excellent|lovely|brilliant|good) [.,]',
);

/** The callee reports a change that they made: "I've amended it", "She's switched". */
export const RESULT_STATE = compilePhrases(
  '(?:ive|weve) (?:just |now )?(?!(?:asked|checked|tried|missed|passed) )[a-z]{2,}ed (?:it|that|her|him|you|them)',
  '(?:its|thats|shes|hes|theyre|youre) (?:(?:all|now|just|been) ){0,2}(?:switched|swapped|shifted|amended|logged|entered|extended|fixed)',
);

/** A time with no figure, which `TIME_VALUE` does not match. */
export const VAGUE_TIME = compilePhrases(
  '(?:day|week|weekend|month|year|hour|minute|morning|afternoon|evening|night)s?|fortnight|lunch|lunchtime|now|soon|shortly|already|yesterday|spring|summer|fall|autumn|winter|christmas|easter',
  'january|february|march|april|may|june|july|august|september|october|november|december|first|last|next|after|before|until|till',
);

/** Nothing has changed: "Still on the dock". */
export const UNCHANGED_STATE = compilePhrases('^(?:its |theyre )?still|only');

/** A report that the thing no longer exists, which is success if the goal is to cancel it. */
export const TERMINATION = compilePhrases(
  '(?:its|thats|is|been|ive|weve) (?:all |now |just )?(?:(?<! is )gone(?! (?:up|out|home|to))|stopped|ended|removed|deleted|terminated|voided|released|closed out|off the)(?! (?:once|when|after|as soon) )',
);

/** An imperative whose object is a pronoun: "leave it with Jean". The group captures the verb. */
export const IMPERATIVE =
  /(?:^|,| just| please) ([a-z]+) (?:it|them) (?:with|to|on|in|at|by|over) /;

/** The agent asks about the procedure, so a yes or a no does not answer the goal. */
export const PROCEDURE_QUESTION = compilePhrases(
  '(?:can|could|may|shall|should) i (?!ask|check|confirm|get)[a-z]+|do (?:i|you) need|(?:can|could) you (?:check|look)',
);

/** The callee assigns the next step to the agent's side, or to a third party. */
export const REFERRAL = compilePhrases(
  '(?:he|she|they|you|hell|shell|theyll|youll|hed|shed|youd) (?:should|must|(?:have|has|need|needs) to)',
);

/** The agent acknowledges an unwelcome answer. */
export const CONCESSION = compilePhrases(
  'i understand|understood|i see|sorry|no (?:problem|worries)|fair enough|(?:thats|its) (?:okay|all right|alright)|too bad|thanks for (?:looking|trying)|being (?:honest|straight|upfront)|honesty|apologies|a shame',
);
