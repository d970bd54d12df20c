import { createWordSet } from './words.js';

/** Transcribers' notes, such as [laughs] and [beep]. Any other note is speech that was lost. */
export const HARMLESS_NOTES = createWordSet(
  'laughs laughter laughing chuckles coughs cough noise typing pause music silence',
);
export const MACHINE_NOTES = createWordSet('beep tone voicemail recording');

export const AUXILIARIES = createWordSet('is are does');
/** After one of these, "is the" and "what" go on with a statement: "that is the trouble". */
export const SUBJECTS = createWordSet('this that it he she there here i we you they is was');
export const ASKING_VERBS = createWordSet('is do does did has will would can could');
export const REQUESTING = createWordSet('can could may would');

export const PLAIN_YES = createWordSet('yes yeah yep yup');
export const QUOTING = createWordSet(`
  say said saying says as not answer put write tick enter type mark log record press`);

/** What may come before a word of assent in its clause, and leave it a yes. */
export const BEFORE_ASSENT = createWordSet(`
  that this it those these they the all of everything is are will would be sounds sound seems
  looks still just very really quite totally so too and then well now also sir maam madam please
  ji mate love time date day slot one details detail information info booking reservation
  appointment table plan i we you he she can am have has your a does do actually definitely
  already honestly him her them my lah perfectly exactly oh`);

/** "I will" is a whole answer before one of these. */
export const AFTER_ECHO = createWordSet('and sir maam madam mate love dear hon ji');

/** "We do not take cash." */
export const PROVIDING = createWordSet('have take accept do need serve offer');
/** Lacking one of these may cost the appointment. */
export const PREREQUISITES = createWordSet('insurance referral');
export const BIRTH = createWordSet('birth birthdate dob born');
export const POINTING = createWordSet('that it is the my our a we have');
export const NO_MORE = createWordSet('more else further other anymore');
export const PARTING_HEDGES = createWordSet('for think guess believe');
export const ASKING_HEDGES = createWordSet('think kind sort');
/** "…and if they have parking" asks, and sets no condition. */
export const INDIRECT_SUBJECTS = createWordSet('they it there the');
export const PRAISING = createWordSet('perfect perfectly ideal better easier well nicely');
export const INTERJECTIONS = createWordSet('actually sorry wait');

/** A remark with one of these may be bringing news. */
export const NEWS_MARKERS = createWordSet(
  'oh ah um uh hmm then am my our we got he she only just for will',
);

/** A callee who stops on one of these, outside a known phrase, was cut off. */
export const UNFINISHED = createWordSet(
  'i is be was would at the of and or a an between from my because',
);

/** "I will let you know" and "I will call" only hedge when nothing says on what occasion. */
export const NOTIFYING = createWordSet('let call ring phone text give i we will');
export const NOTIFIED = createWordSet('know you back call ring buzz shout bell');
/** After "hang on", a yes with one of these may be meant for someone in the room. */
export const ENDEARMENTS = createWordSet(
  'honey sweetie sweetheart babe baby darling buddy son mum mom dad beta',
);
