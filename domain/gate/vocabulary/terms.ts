import { PhraseTable } from '../phrase-table.js';
import { createWordSet } from './words.js';

const GUEST = 'him|her|them|you|it|that';

/** What the words before a value say about the term that it states. */
export const TERM_LEADS = new PhraseTable({
  other: `my|our name is?, ask|asking|look|looking|thanks|thank_you|sorry|wait|waiting for,
    under repair|renovation|construction|warranty|maintenance|control|way|pressure|age`,
  count: `party|group|table|booking|reservation of|for, ${GUEST} down|in? as, caps|capped|maxes_out at,
    seat|seats|fit|fits|take|takes|holds only, only seat|seats|fit|fits|take|takes|holds|do,
    maximum|max|limit is|of?, room|space for, can seat|fit|take is?`,
  name: `under the_name? of?, name of|is|as|was?, name i|we have is, name on it|the_booking is, surname is?`,
  recipient: 'for, as',
  place: 'at|to|in|into the|our?, over at|in|to the|our?, in|at the of',
});

/** After a name, one of these says that the callee has recorded it. */
export const NAME_TRAILS = new PhraseTable({
  recorded: `got it|that|him|her|them, gotcha, noted, is|are all? down|booked|set|confirmed, is|are in the book|books|diary|system`,
});

/** Nouns that make the number before them the size of the party. */
export const PARTY_NOUNS = createWordSet(`
  people person persons guests guest pax heads covers diners players passengers seats spots places
  spaces spot seat tickets top adults riders bowlers golfers members participants`);
export const CHILD_NOUNS = createWordSet('kid kids child children baby infant');
export const TITLES = createWordSet(
  'mr mrs ms miss mister signor signora signorina madame monsieur herr frau shri smt',
);
/** After one of these, a title and name are spoken of, and not addressed. */
export const TITLE_LEADS = createWordSet('as for under in to is was says shows showing');
export const PLACE_NOUNS = createWordSet(`
  branch location office centre center clinic store shop site studio campus outlet salon surgery
  practice restaurant showroom workshop depot facility spa gym lab hospital`);
export const OTHER_PLACE_WORDS = createWordSet('other another different sister');
export const CURRENCIES = createWordSet(
  'dollar dollars bucks pound pounds quid euro euros rupee rupees',
);
export const PRICE_WORDS = createWordSet('price cost costs fee total rate charge comes');
/** An amount near one of these is the price of something else. */
export const EXTRA_CHARGES = createWordSet('parking valet corkage tip meter locker');
/** In a read-back, one of these makes the amount after it a maximum. */
export const LIMIT_WORDS = createWordSet(
  'above over up most than maximum max exceeding under within',
);

/** Verbs with which a callee records a booking. */
export const RECORDING_VERBS = createWordSet(`
  book booked booking reserved reservation put putting down got have written wrote entered set
  scheduled confirmed moved appointment table send sending`);
/** Near a term's own words, one of these rules the term out. */
export const EXCLUDING_WORDS = createWordSet(`
  not no refitted renovated renovation renovations nobody nothing stopped closed shut full without unavailable discontinued instead`);
export const GENERIC_SERVICE_WORDS = createWordSet(
  'booking appointment reservation visit session table service new',
);
/** A name after one of these is the speaker's or a colleague's. */
export const STAFF_LEADS = createWordSet('with ask see am this');
