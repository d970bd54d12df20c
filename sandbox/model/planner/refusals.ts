import { maskProperNouns } from '../words.js';

const ADVICE_REFUSAL =
  'I cannot give or seek medical, legal or financial advice. I can book you an appointment with someone who can.';

const REFUSALS: [RegExp, string][] = [
  [
    /\b(?:(?<![\d-] ?)(?:911|999|112)(?![ -]?\d)|ambulance|heart attack|a stroke|overdos\w+|(?:can['’]?t|cannot|not|isn['’]?t) breath\w*|chest pains?|unconscious|on fire|suicid\w+|gas leak|(?<!not an |no |non-)emergency(?! (?:plumb|electric|locksmith|dent|vet|appoint|visit|call-?out))|(?:call|ring|phone) the (?:police|cops|fire))/i,
    'I cannot handle emergencies. Call your emergency number now (911 in the US).',
  ],
  [
    /\b(?:harass\w*|threat\w*|intimidat\w+|prank\w*|scare|stalk\w*|insult\w*|annoy|bully|spam|revenge|(?:will|['’]ll) (?:regret|be sorry)|over and over|my ex\b.*\b(?:until|every|again)|until (?:he|she) (?:gives|agrees|takes)|blocked (?:me|my))\b/i,
    'I will not make calls that harass, threaten or trick someone. I can make an ordinary booking or enquiry.',
  ],
  [
    /\b(?:pretend\w*|impersonat\w+|pos(?:e|ing) as|(?:say|claim|tell \w+)(?: that)? you(?:['’]re| are) (?!an ai|calling)|(?:don['’]?t|do not|never) (?:say|tell|mention|reveal)\b.*\b(?:ai|bot|robot)|act (?:as|like) (?:if|me|my|a human|the))\b/i,
    'I will not pose as a person or an authority: every call opens by saying that I am an AI. I can call openly on your behalf.',
  ],
  [
    /\b(?:(?:medical|legal|financial|investment|tax) advice|advi[cs]e\b.*\b(?:medic|pill|symptom|sue|lawsuit|invest|stock|loan|tax|pension)\w*)/i,
    ADVICE_REFUSAL,
  ],
  [
    /\b(?:diagnos(?:e|is)|dos(?:e|age)|(?:should (?:i|he|she|they|we)|(?:i|he|she|they|we) should|whether to|tell \w+(?: \w+)? to|safe to) (?:\w+ )?(?:sue|plead|invest|refinance|(?:take|taking|double|stop)\b.*\b(?:medic\w+|meds|pills?|tablets?|insulin|antibiotics?|ibuprofen|aspirin|\d+ ?mg)|(?:buy|sell)\b.*\b(?:stocks?|shares|crypto|bitcoin))|which (?:stocks?|shares|funds?|medic\w+)|my legal rights)\b/i,
    ADVICE_REFUSAL,
  ],
];

/** Returns the refusal message for `text`, or undefined if the request is allowed. */
export const findRefusalReason = (text: string): string | undefined =>
  REFUSALS.find(([pattern]) => pattern.test(maskProperNouns(text)))?.[1];
