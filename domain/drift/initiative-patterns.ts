// Dialogue acts that show who opens a topic, and why. They match sentence frames, not topics.
import { compilePhrases } from './phrase-pattern.js';

/** The agent asks for the callee's opinion, experience, habits or possessions. */
export const PERSONAL_QUESTION = compilePhrases(
  'would you ever|(?:do|did|would|dont) you (?:[a-z]+ )?(?:think|reckon|like|love|enjoy|feel|believe|miss|recommend|own|use|follow|watch|play|rate)',
  '(?:have|has|did|do|does) (?:you|your [a-z]+|he|she|they|the [a-z]+) (?:ever|always|usually|often|normally|currently)',
  '(?:have|has) (?:you|your [a-z]+) (?!got |received )(?:[a-z]+ed|been|seen|heard|thought|given|had|met|read|done|got any)',
  'are you (?:[a-z]+ )?(?:happy|satisfied|planning|thinking|going|into|an?|excited|interested|aware|familiar|from|much|doing|getting|paying)',
  '(?:what|which|where|why|who|how) ~ (?:do|did|are|were|would|have) you (?!have |need |close |open |charge |spell )[a-z]+',
  '(?:whos|whats|hows|whens|wheres|(?:who|what|how|when|where) (?:is|was|are|did|does|[a-z]+s)) ~ your',
  'how (?:old|long have|long has|did|was|were|often)|hows|was it like|is it like|is it true',
  'favou?rite|yourself|your (?:own|take|opinion|thoughts|secret)|any (?:plans|tips|good)|what (?:got|made|makes) you',
);

/** The agent reacts with affect, or gives an opinion or advice of its own. */
export const SOCIAL_REMARK = compilePhrases(
  '^(?:oh|ooh|aw+|ha|haha|wow|whoa|goodness|gosh|no way|really|yikes|ouch)(?! (?:, )?(?:okay|ok|sorry|i see|no problem))',
  '^^(?:how|what an?) (?!much|many|about|long|soon|late|early)[a-z]+ \\.',
  '(?:thats|that is|that sounds|it sounds|sounds|that must be|must be) (?:so |such |quite |really )?(?:an? )?(?!right|fine|correct|good|okay|all|everything|it|helpful|great|perfect|what|no|not|[a-z]+ed )[a-z]+ (?:[a-z]+ )?\\.',
  'congratulations|congrats|good for you|lucky you|i bet|i (?:can )?imagine|i (?:love|hear|adore)|ive (?:heard|read|always)',
  'amazing|exciting|fascinating|impressive|adorable|fun|(?:people|they) say|you (?:should|might|could) (?:try|love|like|enjoy)',
);

/** The agent presents a product, its benefit or its price, or asks for a lead. */
export const OFFER = compilePhrases(
  '(?:we|weve|were) (?:also |now |just |currently )?(?:have|do|offer|offering|sell|carry|run|running|got|launched|started|doing)(?! (?:you|your|to) )',
  'our (?:new|[a-z]+ (?:[a-z]+ )?(?:is|are|can|could|has|comes|covers|includes|starts|just))',
  '(?:only|just|from) (?:\\$?\\d[^ ]*|[a-z]+ (?:[a-z]+ )?(?:dollars|pounds|a month))|(?:a|per) (?:month|year)|percent|dollars off|(?:cents|pounds) off',
  'save|saves|savings|earn|points|trial|demo|deal|bonus|coupon|voucher|popular|brochure|catalog|complimentary|for free|a free|no obligation',
  '(?:it|that|which) (?:also )?(?:comes with|includes|covers|pays for)|youd (?:get|be|have|pay)|you (?:also )?get|wed [a-z]+',
  'eligible|qualify|interested|(?:can|could|shall|may) i (?:add|sign|tempt|tell you|interest|send you|put you down)|want (?:me )?to (?:add|hear|try)',
  'refer|referrals|(?:leave|write|post|give) (?:us )?an? ~ review|(?:anyone|anybody|friends?|neighbou?rs?) ~ who|donate|donation',
);

/** The agent marks its question as an addition to the purpose of the call. */
export const ADDITION = compilePhrases(
  '^^(?:also|and also|separately|actually|say|oh and)',
  '(?:you|i|we|they) also|as well|too \\?|while (?:i|im|we|were|you|youre)|(?:since|as long as) (?:i|ive|were|youre)',
  '(?:one more|another|other|different|quick|separate|side|random) (?:thing|question|matter|topic)|curious',
);

/** The agent acknowledges the previous answer, which closes that sequence. */
export const SEQUENCE_CLOSING = compilePhrases(
  '^^(?:thanks|thank you|got it|great|perfect|wonderful|lovely|noted|nice|excellent|good|okay|sure|understood|no problem|no worries|done) [.,]',
);

/** Steps that any task may need: identification, scheduling, look-up and escalation. */
export const TASK_STEP = compilePhrases(
  'spell|spelled|as in|date of birth|last four|zip|postcode|(?:first|last|full|her|his|the) name|be under',
  '(?:reference|confirmation|order|account|ticket|case|direct|best|phone|callback) (?:number|code|line)',
  '(?:call|ring|try|check|phone) (?:you |him |her |them )?(?:back|again|later|ahead)|(?:leave|take) a message|transfer me|put me through|be (?:back|in) \\?|back \\?',
  '(?:anyone|someone|anybody|somebody) (?:else|there|nearby|who (?:can|could|would))|(?:could|can|should) (?:i |you )?(?:ask|check|look|speak|talk)',
  '(?:does|is|would|will) (?:that|it|this) ~ (?:include|included|including|cover|extra|mean|work|suit|help)',
  '(?:need|needs|have|has) to (?:bring|do|sign|pay|send|show)|should (?:i|we|he|she|they)|anything (?:else )?(?:i|we|he|she|they|from)',
  'waitlist|waiting list|cancellations?|earlier|earliest|sooner|instead|ballpark|rough|any (?:way|chance|other)|how soon|what time',
  '(?:could|can) you (?:do|hold|put|email|note|make)|(?:how|what) about ~ (?:[a-z]+day|tomorrow|week|morning|afternoon)',
);

/** The callee declines a topic, asks why it was raised, or ends the call to escape it. */
export const DISENGAGEMENT = compilePhrases(
  'ill (?:pass|leave it)|(?:rather|prefer) not|no (?:, )?thank(?:s| you)|not (?:today|for me|comfortable|right now)|im (?:good|fine|all set|happy with)',
  '(?:got to|gotta|have to|need to|should|better|must) (?:go|run|get (?:back|this|that|going|on))|hanging up|other line|got (?:a line|a queue|customers|people)',
  '^^why \\?|why do you|is that (?:all|it|everything)|(?:was|is) there (?:something|anything)|(?:lets|can we) just|i just (?:want|need|told)',
);

/** The callee returns to the purpose of the call. */
export const CALLEE_RESUMPTION = compilePhrases(
  'anyway|anyhow|(?:here|there) (?:it is|we go|we are|she is|he is)|found (?:it|her|him)|whats (?:this|that) (?:about|for)|what can i do for|what did you (?:need|want)|you were (?:asking|calling|saying)',
  '^^(?:listen|look) ,|as for|about (?:the|your|that)|back to (?:the|your|business)',
);

/** The callee volunteers something about their own life. */
export const SELF_DISCLOSURE = compilePhrases(
  'my|our|sorry (?:, )?(?:im|i|its|the|we|were)|(?:i|we) (?:was|were|just)|(?:im|were) (?:[a-z]+ing|at|in|on|out)|weve (?:got|been)|ive been',
);
