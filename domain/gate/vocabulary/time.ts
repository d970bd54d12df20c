import { PhraseTable } from '../phrase-table.js';
import { numberWords, createWordSet } from './words.js';

/** Monday is 0. */
export const WEEKDAYS = new Map(
  numberWords('monday tuesday wednesday thursday friday saturday|sat sunday|sun', 0),
);

export const MONTHS = new Map(
  numberWords(
    `january|jan february|feb march|mar april|apr may june|jun july|jul august|aug
    september|sept|sep october|oct november|nov december|dec`,
    1,
  ),
);

export type Half = 'am' | 'pm' | 'night';

export const DAY_PARTS = new PhraseTable<Half | 'greeting'>({
  greeting: `good|nice|great|lovely|pleasant|wonderful|your morning|afternoon|evening|night,
    i sure|certainly|really|definitely|still? am, am i, here am, per|a|each night`,
  am: 'am, a m, in_the|this? early? morning, mornings, before work|school|breakfast|lunch, after breakfast',
  pm: 'pm, p m, in_the|this? late|early? afternoon|evening|arvo, afternoons, evenings, after lunch|dinner|supper|work|school|office',
  night: 'at|in_the? night',
});

export const RELATIVE_DAYS = new PhraseTable({
  today: 'later? today, tonight, this morning|afternoon|evening',
  tomorrow: 'tomorrow, tommorow, tomorow, tommorrow',
  overmorrow: 'the? day after tomorrow|tommorow|tomorow|tommorrow',
  this_week: 'this week',
  next_week: 'next week',
  next_year: 'next year',
  // People disagree on what these mean, so they never name a day by themselves.
  vague: `the? week|weekend|month after next?, after next, the? following week|month|day,
    a|one|two|three|four|2|3|4 week|weeks|fortnight from|on|later, next month|weekend,
    in a|one|two|three|four|2|3|4|a_few|a_couple_of day|days|week|weeks|fortnight|month|months,
    the next day, the day after, yesterday`,
});

/** "That's all for today" names no day. */
export const BEFORE_IDLE_TODAY = createWordSet(
  'all it need needed everything help assistance with else you now me calling time anything much',
);

/** "The first opening" names no day. */
export const AFTER_PLAIN_ORDINAL = createWordSet(`
  opening available availability floor time one thing street avenue ave st visit appointment slot
  question option bus door level left right session class lesson dose shot name place choice`);

/** Words that may stand between the parts of one date and time. */
export const CONNECTING_WORDS = createWordSet(
  'at on the of for in this coming from around about say',
);

export const STREETS = createWordSet(`
  street st avenue ave road rd lane drive boulevard blvd way court place circle square highway
  terrace crescent close parade station view park plaza coast`);

/** What the words before a number or a time make of it. */
export const LEADS = new PhraseTable({
  count: `party|group|table|tables|reservation|booking|seats|room of|for,
    number|code|reference is?, table, suite, unit, flat, apartment, apt, room, floor, level, gate, bay,
    extension, ext, press, dial, option, ending in?, age, aged, rating is|of?, rated, point, line,
    route, exit, size, sector, plot, block, phase`,
  offer: `at, around, about, make it|that, do, say, try, have, got, prefer, rather, meant, mean,
    said, thought, how is, till, until, by, after, before, only`,
});

/** What the words before a date or time say about its place in the conversation. */
export const ROLE_LEADS = new PhraseTable({
  dismissed: `instead of, rather than, in place of, not, no longer, nothing, replaces, replacing,
    originally, previously, used to be, appointment|booking|reservation|slot|you was|were,
    old|original|previous slot|time|appointment|booking? was|of?,
    cancel|cancelled|cancelling|released|releasing|drop your|my|that|the? old|original?,
    not do|make|have|manage|come|book anything|it|a_table?, born, birth|birthday is?,
    full|closed|fully_booked|booked_up|booked_out|booked_solid|unavailable,
    took|taken|take you|him|her|them|it off|out_of, removed|deleted the|your|her|his? old|original?,
    eat|drink|food anything? after|from|past`,
  replacing: `now, instead, new time|date|slot|appointment is?, how|what about, make it|that,
    i mean|meant, sorry, correction, rather, scratch that, we|i can|could do|offer`,
  arrival: `arrive|arriving|come_in|check_in|be_here|be_there|get_here|get_there|get_in by,
    arrive|arriving|check_in|checkin a_bit|a_little? early, doors open|opens, we open,
    check in is|opens|starts, please arrive, i get off work? at, i finish work? at`,
  ending: `close, closes, closing, open until|till, last orders|seating is|are?,
    table back by, done|finished|out|over|ready by, ends, finishes`,
  bound: 'after, before, until, till, by, past, later than, earlier than, any time from',
});

/** "Seven is gone." */
export const ROLE_TRAILS = new PhraseTable({
  dismissed: `slot|one|time? is|are|was|has|has_been|we_are|i_am all|already|completely|fully?
    gone|full|taken|out|booked_up|booked_out|booked_solid|unavailable|cancelled|released|closed|no_good|bad,
    is|we_are fully|already booked, slot|one|time? is|does|will|would|did not, i|we can not,
    is no longer, was the|my|our|your old|original`,
});

export const MOVING = createWordSet(`
  move moves moved moving change changed changing switch switched switching reschedule rescheduled
  rescheduling push pushed pushing shift shifted shifting bump bumped swap swapped rebook rebooked`);

/** What a call is about can tell seven in the morning from seven at night. */
export const SETTINGS = new Map<string, 'dining' | 'breakfast' | 'travel'>([
  ...[...createWordSet('dinner supper table restaurant lunch drinks')].map(
    (w) => [w, 'dining'] as const,
  ),
  ...[...createWordSet('breakfast brunch')].map((word) => [word, 'breakfast'] as const),
  ...[
    ...createWordSet('taxi cab cabs airport flight pickup bus train shuttle ride driver shift'),
  ].map((word) => [word, 'travel'] as const),
]);

/** Spoken names of time zones, each with the zones that it may mean. */
export const ZONE_NAMES = new Map(
  Object.entries({
    'eastern est edt et': 'America/New_York Australia/Sydney Australia/Brisbane',
    'central cst cdt ct': 'America/Chicago Australia/Adelaide',
    'mountain mst mdt mt': 'America/Denver America/Phoenix',
    'pacific pst pdt pt california': 'America/Los_Angeles',
    'atlantic ast': 'America/Halifax',
    'east york': 'America/New_York',
    'west seattle vancouver': 'America/Los_Angeles',
    'alaska akst': 'America/Anchorage',
    'hawaii hst': 'Pacific/Honolulu',
    arizona: 'America/Phoenix',
    'chicago texas': 'America/Chicago',
    denver: 'America/Denver',
    'gmt utc zulu greenwich': 'UTC',
    'bst uk london british irish dublin': 'Europe/London',
    'cet cest european paris berlin': 'Europe/Paris',
    'ist india indian': 'Asia/Kolkata',
    'aest brisbane queensland': 'Australia/Brisbane',
    'aedt sydney melbourne': 'Australia/Sydney',
    'awst perth': 'Australia/Perth',
    'acst adelaide': 'Australia/Adelaide',
    'nzst nzdt zealand auckland': 'Pacific/Auckland',
    'sgt singapore': 'Asia/Singapore',
    'jst tokyo japan': 'Asia/Tokyo',
    'gst dubai gulf': 'Asia/Dubai',
  }).flatMap(([names, zones]) => names.split(' ').map((name) => [name, zones.split(' ')] as const)),
);

/** These name a zone when they follow a clock time; the rest need the word "time". */
export const SHORT_ZONE_NAMES = createWordSet(`
  eastern central mountain pacific atlantic est edt et cst cdt ct mst mdt mt pst pdt pt ast akst hst
  gmt utc zulu bst cet cest ist aest aedt awst acst nzst nzdt sgt jst gst`);
