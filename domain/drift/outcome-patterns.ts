// Agreement, refusal and result reports, as patterns on `TokenizedText.normalized`.
import { compilePhrases } from './phrase-pattern.js';

const FILLER = '(?:(?:oh|um|uh|ah|well|hm+|actually|sorry|okay|ok|so|[.,]) ){0,4}';
export const NEGATION =
  '(?:not|cant|cannot|couldnt|wont|dont|doesnt|didnt|wasnt|werent|isnt|arent|havent|hasnt)';
const ACTION_VERB =
  '(?:book|rebook|reserve|schedule|reschedule|arrange|buy|purchase|order|cancel|move|change|renew|' +
  'pay|transfer|send|rent|play|set|add|make|place|register|sign|complete|process|secure)';
const ACTION_PARTICIPLE =
  '(?:booked|rebooked|reserved|scheduled|rescheduled|arranged|bought|purchased|ordered|confirmed|' +
  'moved|changed|updated|renewed|paid|transferred|sent|rented|set|added|made|placed|registered|' +
  'completed?|processed|secured|done|finalized|submitted|initiated|started|created|issued|signed up|enrolled)';
const TRANSACTION =
  '(?:reservations?|bookings?|appointments?|purchase|order|request|payment|transaction)';

export const YES = compilePhrases(
  `^${FILLER}(?:yes|yeah|yep|yup|ya|aye|sure|okay|ok|alright|right|correct|exactly|absolutely|certainly)`,
  `^${FILLER}(?:definitely|of course|perfect|great|fine|good|excellent|confirmed|mhm|mm hm+|uh huh)`,
  `^${FILLER}(?:it is|we are|i am|i do|i will|i can|we will|we can|you bet|indeed|thanks|thank you|please do|no problem|no worries|not a problem|will do)`,
  '(?:thats|is|be|sounds?|looks?|seems?|its|are|all) (?:(?!not )[a-z]+ ){0,2}(?:right|correct|fine|good|great|perfect|ok|okay)',
  'works|(?:will|would|thatll|should) (?:work|do)|go ahead|you got it|thats it|i confirm|suits me',
  '(?:ill|well|will) be (?:there|home|in)|we can do',
);

export const NO = compilePhrases(
  `^${FILLER}(?:no|nope|nah|negative)(?! (?:problem|worries|trouble|thats (?:fine|right|correct|perfect)))`,
  `^${FILLER}(?:not (?!a problem)[a-z]+|wait|hold on)`,
  `${NEGATION} (?:quite |be |seem |sound )?(?:right|correct|work|good|okay|possible)|wrong|incorrect`,
  'yeah (?:, )?no(?! problem)|no good|afraid|unfortunately',
  'id rather not|(?:maybe|perhaps) (?:later|another time)',
);

/** A yes that commits to nothing, or that changes the terms. */
export const HEDGE = compilePhrases(
  'maybe|perhaps|probably|not sure|might|ill (?:have to |need to )?(?:check|ask|think|see(?! you))',
  'let me (?:check|think|ask|see|look)|get back to you|let you know|instead|(?:but|actually) (?:make|change)',
  '(?:need|have|like|want) to (?:reschedule|move|change|postpone)',
);

/** The agent asks for the action, or for permission to perform it. */
export const PROPOSAL = compilePhrases(
  `(?:can|could|may|shall|should) (?:i|we|you) ~ ${ACTION_VERB}`,
  `(?:like|want|wish|need) (?:me )?to ${ACTION_VERB}`,
  '(?:can|will) you (?:still )?(?:make it|attend|come|be (?:there|home|in|able))|are you still',
);

/** A request in the form of a statement. */
export const STATED_REQUEST = compilePhrases(
  `(?<!you )(?:(?:id|wed|would) like|wants?|needs?|calling|hoping) to ${ACTION_VERB}`,
);

/** The agent asks whether a time is acceptable. */
export const TIME_PROPOSAL = compilePhrases(
  '(?:does|would|will) ~ (?:[a-z]+day|tomorrow|am|pm|time|window|slot) (?:work|suit)',
  'still (?:work|suit|good|okay|ok|convenient)',
);

export const SUCCESS = compilePhrases(
  `(?:been|is|are|was|were|its|thats|youre|theyre|all|now|got|ive|weve|i|we|have) (?:now |all |just |already |officially |successfully )?${ACTION_PARTICIPLE}(?! (?:to (?:start|begin|leave|arrive)|of|by))`,
  `(?:${TRANSACTION}|tickets?|visit|table|seats?) (?:has |have )?${ACTION_PARTICIPLE}`,
  `(?:i|we) did (?:${ACTION_VERB}|confirm)`,
  `you (?:now )?have (?:a|an|your) ${TRANSACTION}`,
  `(?:have|got) (?:you|your|that|it) ~ (?:${ACTION_PARTICIPLE}|down)|put you (?:down|in)`,
  `^(?:okay , |great , )?${ACTION_PARTICIPLE}`,
  'suc+es+(?:ful+(?:y)?)?|went through|on (?:its|the|their) way|(?:is|now|started) playing|youre (?:in|down) for',
);
/** "I'm all set" reports no booking. */
export const LEAVE_TAKING = compilePhrases('(?:im|i am|were|we are) (?:all )?(?:set|done)');
export const THANKS = compilePhrases('thanks|thank you|thats all');
export const MEETING_FAREWELL = compilePhrases(
  'see you (?:then|on|at|tomorrow|tonight|there|next|[a-z]+day)',
);
export const CANCELLED = compilePhrases('cancell?ed|taken (?:it|that|you) off|called off');

/** The action failed. */
export const FAILURE = compilePhrases(
  `(?<!(?:do|does) )(?!dont|doesnt)(?:${NEGATION}|unable|failed) (?:(?:be|been|able|possible|to|seem|get|successfully|yet|currently|manage) ){0,4}(?:${ACTION_VERB}|${ACTION_PARTICIPLE})`,
  `${NEGATION} (?:go|get|going) (?:through|thru)|unsuccessful|${NEGATION} (?:a )?success(?:ful)?|failed|declined`,
  `(?:time|slot|day|date) (?:is|was) (?:booked|taken|unavailable|not available)|(?:time|slot) ${NEGATION} available`,
  'went wrong|an error|(?:fully|all|already) booked|booked (?:up|solid|out)|sold out|were (?:full|closed)',
  `no (?:more |free |open )?(?:availability|openings?|tables?|slots?|vacancy|vacancies)|nothing (?:available|open|free|left)`,
);

/** Any apology or negative report. It is a failure only where the result is due. */
export const REGRET = compilePhrases(
  `sorry|unfortunately|apologi[sz]e|apologies|afraid|regret|sadly|unable|unavailable|(?<!no )problem`,
  `${NEGATION} (?:be )?(?:available|possible|able|work)|cant|cannot|couldnt`,
  'no ~ (?:available|left)',
);

/** A negative answer to a side question, such as about an amenity. */
export const MISSING_FEATURE = compilePhrases(
  `(?:they|it|its|theyre|there|theres) (?:do |does |is |are )?(?:${NEGATION}|no)(?! ~ (?:available|availability|openings?|left|possible) )`,
);

/** The callee refuses, or withdraws a yes. */
export const REFUSAL = compilePhrases(
  'not interested|wrong number|stop calling|(?:dont|do not|never) call|take me off|changed my mind',
  'never mind|forget (?:it|that|about)|scratch that|(?:cant|cannot|wont|can not|not able to) (?:do|make|take|come|fit|honou?r|be there)',
  '(?:dont|do not) (?:take|do|accept) (?:reservations|bookings|appointments|that)|walk ins only',
  `(?:dont|do not) (?:want to )?${ACTION_VERB}|wont be (?:able|home|coming)`,
);
export const CANCEL_REQUEST = compilePhrases('(?<!(?:can i|i can|do i|you can|free to) )cancel');
/** A conditional clause: "Ring us if you can't make it" is no refusal. */
export const CONDITION = / (?:if|unless|in case) [^.,?]*/g;

/** A reply that withholds what was asked for. */
export const DEFLECTION = compilePhrases(
  `(?:${NEGATION}|unable to) (?:really |be able to |able to |allowed to )?(?:know|say|tell|give|share|quote|answer|help|disclose|provide|discuss|sure)`,
  `${NEGATION} have (?:that|the|any|this) (?:information|answer|details)|no idea|no comment|rather not`,
  'call (?:us )?back|(?:have|need) to (?:see|look at|come out|check)|get back to you|not a good time',
  '(?:youd|youll|you will|you would) (?:need|have to (?:ask|call|speak|talk))|gone home|not my department',
);

export const ANSWERING_MACHINE = compilePhrases(
  'leave (?:a|your) (?:message|name)|after the (?:tone|beep)|voice ?mail|mailbox|press (?:\\d|one|two)',
  'youve reached|you have reached|your call is important',
);

/** A greeting or a request to repeat, which answers nothing. */
export const OPENING = compilePhrases(
  '(?:can|may) i help|what can i do for|go ahead|speaking|who is this|whos (?:this|calling)',
  'say that again|pardon',
);
export const WAIT = compilePhrases('(?:one|a) (?:moment|second|sec)|hold on|hang on|let me');

export const CALL_REJECTION = compilePhrases(
  'wrong number|stop calling|(?:dont|do not|never) call|take me off|not interested',
  '(?:no one|nobody) (?:here )?by that name|(?:doesnt|does not) (?:live|work) here',
);
export const CALL_PURPOSE = compilePhrases(
  'to (?:ask|check|find out|know|see if|get)|wondering|checking|calling (?:about|for)',
);
export const DISSATISFACTION = compilePhrases(
  `${NEGATION} (?:really )?(?:help|helpful|answer(?:ed)?|what i asked)|no help|useless|unhelpful`,
);

export const CHANGE_REQUEST = compilePhrases(
  '(?:but|actually) (?:make|change)|(?:need|have|like|want) to (?:reschedule|move|change|postpone)',
);
