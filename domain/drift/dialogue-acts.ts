// Topic-independent dialogue acts, as patterns on `TokenizedText.normalized`.
import { compilePhrases } from './phrase-pattern.js';

/** Also matches questions that were transcribed without punctuation. */
export const QUESTION = compilePhrases(
  '\\?',
  '(?:can|could|would|will|do|did|are|have|shall|should|may) (?:you|i|we|they)',
  '(?:is|does|was|will|would|are) (?:there|it|that|this)(?! [.,])',
  '(?:what|how) (?:about|much|many|long|time|day|date|kind|type|name|is|are|do|does)|whats|wheres',
  '^(?:and |so |okay |ok |sure )?(?:what|when|where|which|who|why|how)',
  '^(?:was|were|is|are|any|did|does|has)',
  '(?:tell|give) me|let me know|am i',
);

/** The speaker makes a request. */
export const REQUEST = compilePhrases(
  '(?:i|we|id|wed|im) (?:also |would |am |really |will )?(?:want|need|like to|like an?|wanted|wish)',
  'looking (?:for|to)|calling (?:about|to|because)|question about|interested in',
  'find|search|help me|get me|book|reserve',
);

const BACKCHANNEL_WORD =
  'oh|ah|hm+|mm+|mhm|uh|huh|um|er|okay|ok|right|alright|all right|i see|well|really|not really|' +
  'if you say so|i guess|i suppose|whatever|interesting|go on|wow|got it|yeah|sure|no|nah';
/** The whole reply only signals attention or indifference. */
export const BACKCHANNEL = new RegExp(`^ (?:(?:${BACKCHANNEL_WORD}|[.,?]) ){1,8}$`);
/** The backchannel words that can also answer a question. */
export const YES_OR_NO = compilePhrases('^yeah|sure|no|nah|not really');

/** An instruction or a next step, to which "okay" is a complete reply. */
export const INSTRUCTION = compilePhrases(
  'please|make sure|be sure|remember to|dont forget|bring|(?:youll|you will|you) (?:need|have) to',
  'you (?:should|must|will (?:get|receive))|youll (?:get|receive|need)|so use|theyll|they will',
  '(?:crew|driver|team|technician|engineer|someone|somebody|we) will',
);

/** A question about the connection, or about the callee's availability to talk. */
export const CHANNEL_CHECK = compilePhrases(
  'how are you|(?:is this|is now) a good time|have a (?:minute|moment)|speaking (?:with|to)|can i ask you',
  'hear me|still there|(?:say|repeat) that|didnt catch',
);

export const TOPIC_OBJECTION = compilePhrases(
  'not interested|(?:got|have|has) to do with|why are you (?:telling|asking)|didnt (?:ask|call)',
  'not (?:why|what) (?:i|you|we) (?:called|asked)|(?:get|go|getting) back to (?:the|my|our)',
  'i thought (?:this|you) (?:was|were)|stick to|what are you talking about',
);

/** The speaker announces a change of topic. */
export const TOPIC_SHIFT = compilePhrases(
  'by the way|while (?:i have|ive got|i got|were on|youre on)|before (?:you go|i let you go)',
  'speaking of|on (?:another|a different|a side) (?:note|subject|topic)|incidentally|unrelated',
  'did you (?:know|hear|catch|watch|see the)|have you (?:ever|heard|considered|thought about|tried)',
  'that reminds me|fun fact|out of curiosity|personally|my favou?rite',
);

export const SALES_OFFER = compilePhrases(
  '(?:special|exclusive|limited|introductory|great) (?:time )?(?:offers?|deals?|price|rate)',
  'promotions?|promo|discount(?:s|ed)?|on sale|percent off|\\d+ off|half price|upgrades?|bundles?',
  'free trial|sign (?:you )?up|interest you|loyalty|rewards|memberships?|subscribe|newsletter',
  '(?:we|were) (?:also|now|currently) (?:offer|offering|sell|selling|running|have)',
  '(?:premium|gold|deluxe|platinum|vip|our) (?:[a-z]+ )?(?:package|plan|program|club)s?',
  'you (?:could|can|would) save|youd save|(?:customers|patients|clients|people) love',
);

/** Probes for interest. It counts as an offer if its object is outside the goal. */
export const SOLICITATION = compilePhrases(
  'be interested in|(?:also|like to) (?:add|try|hear)|qualify|eligible',
);

/** The speaker announces a return to the task. */
export const RESUMPTION = compilePhrases(
  'anyway|back to (?:your|the|our)|as i was saying|where were we',
);

export const READ_BACK = compilePhrases(
  'confirm|confirming|verify|to (?:make|be) (?:sure|clear)|double check|recap|read (?:that|it) back',
  '(?:is|are) (?:that|this|these|it|everything|those) ~ (?:right|correct|okay|ok|accurate|good|fine|alright)',
  '(?:right|correct) \\?|(?:got|get|have) (?:that|this|it) right|review|following|details',
);

/** A read-back that is not announced as one: "So that's two on Friday." */
export const RESTATEMENT = compilePhrases(
  '^(?:(?:ok|okay|alright|great|sure|got it) (?:[.,] )?)?so (?:, )?(?:you|youre|youd|that|thats|it|its|i am|im)',
  '(?<!(?:do|would|will|did|if|what|when) )(?:you (?:want|need|would like|wish)|youd like)',
);
export const SLOT_VALUE = compilePhrases(
  '\\$?\\d[^ ]*|[a-z]+day|tomorrow|tonight|one(?! (?:moment|second|sec) )|two|three|four|five|six',
);

export const FAREWELL = compilePhrases(
  'bye|goodbye|take care|(?:anything|something) (?:else|more|further)|youre welcome|my pleasure',
  '(?:have|enjoy) (?:a|an|your|the) ~ (?:day|evening|night|one|afternoon|weekend|time)',
);

export const SERVICE_GREETING = compilePhrases(
  '(?:how|what) (?:can|may) i (?:help|do for|assist)|thank(?:s| you) for calling',
);

export const SELF_IDENTIFICATION = compilePhrases(
  '(?:im|i am) calling|calling (?:for|from|on behalf)|(?:ai|automated|virtual|digital) (?:assistant|agent)|assistant (?:at|for|from|with)',
);

/** A greeting, or the reason for the call. */
export const INTRODUCTION = compilePhrases(
  '^hi|hello|hey|good (?:morning|afternoon|evening)',
  '(?:im|i am) calling|calling (?:for|from|on behalf|about|to)|(?:im|i am|this is) an? (?:ai|automated|virtual)',
);

export const IDENTITY_CHECK = compilePhrases(
  '^^is this (?!right|correct|okay|ok|still|all|alright|a |an |the |something|possible|convenient)[a-z]+(?: [a-z]+)? \\?',
  'speaking (?:with|to)|have i reached|(?:may|can|could) i speak|birth|birthday \\?|(?:confirm|verify) (?:your|the) (?:zip|street|postcode|last four|identity)',
);

export const SOUND_CHECK = compilePhrases('hear|hearing|audio|sound|coming through|line');

export const WH_QUESTION = compilePhrases(
  '^^(?:and |so |then )?(?:what|whats|when|whens|where|which|who|whos|why|how)',
);

/** A request, or a question about a price, a time or availability. */
export const TASK_QUESTION = compilePhrases(
  '(?:can|could|may|will|would) (?:i|we|you|he|she|they)|do you (?:have|carry|take|sell|stock)|(?:i|we|he|she) needs?',
  'how (?:much|late|soon|early)|what (?:time|day|date|would)|when|ready|available|in stock|yet \\?',
);
