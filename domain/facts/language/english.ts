import { enumerateWords, indexCues, toWordSet, type Lexicon } from './lexicon.js';

const NOT = `not/isn't/aren't/wasn't/don't/doesn't/didn't/won't/can't/cannot/couldn't/wouldn't/haven't/hasn't/never`;

const CUES = indexCues({
  affirmation: `yes, yeah, yep, yup, yea, ya, yah, aye, correct, right, exactly, indeed, perfect,
    absolutely, precisely, affirmative, bingo, uh huh, mm hm/hmm, mhm, spot/bang/dead on,
    that's/thats it, that's the one/guy/number, you got it, you've got it, you have it, it is,
    sure is, confirmed`,
  denial: 'no, nope, nah, naw, negative, uh uh, not quite, almost there',
  negator: `${NOT}, isnt/dont/doesnt/wont/cant/ain't/weren't/shouldn't, nobody, no one, neither, nor,
    instead of, rather than, other than, anything but`,
  past: 'was, were, said, told, had, thought, quoted, from, normally, usually, regularly, list price',
  obsolete: `old, used to, previous, previously, formerly, originally, no longer, ignore, disregard,
    last year's, was/were supposed/meant/going to`,
  retraction: `outdated, out of date, anymore, any longer, expired, disconnected, discontinued, dead,
    deactivated, defunct, retired, bounces/bounce/bouncing, shut/closed down, out of service, invalid,
    got/one's/that's cancelled/canceled, that/one was/is cancelled/canceled, void/voided, scrapped,
    waived, no good, misprint, typo, stale, got rid, did away, called off, fell through,
    out of the question, off the table/cards, ruled out,
    wrong, incorrect, mistake, mistaken, misread, misspoke, misheard, mistyped, my bad/fault/error,
    scratch/strike/scrap/forget/cancel that, tell a lie, i lied, take that/it back, correction, i meant,
    backwards, flipped, transposed, swapped, mixed up, other way, someone/somebody else's,
    different/another account/customer/patient/order/person/file, never mind`,
  revision: `sorry, actually, wait, hang/hold on, oh, ah, oops, whoops, shoot, i mean, rather, instead, now,
    make it/that, makes it/that, pardon, apologies, excuse me, changed, moved, pushed, bumped, updated,
    rescheduled, delayed, postponed, brought forward, went/gone up/down, drops/dropped, reduced, raised,
    brings/takes it/that, new, turns out, really, after all, cancelled/canceled,
    ends/ending in/with, last digit/letter, area code, well, leaves, better`,
  contrast: 'but, though, although, however, except',
  approximation: `about, around, roughly, approximately, approx, nearly, almost, circa, ish, odd, or so,
    or more/less/thereabouts, thereabouts, close to, few, couple, several, and up/change, something,
    somewhere, anywhere, sometime, typically, on average, between`,
  bound: `up to, at least/most, more/less/fewer than, upwards of, over, under,
    starts/starting/start at/from`,
  doubt: `maybe, perhaps, probably, possibly, might, may be/have, could be, think, believe, guess, guessing,
    guesstimate, reckon, suppose, assume, assuming, imagine, hopefully, likely, ballpark, give or take,
    more or less, or something, something like, i'd/would say, wanna say, want to say, pretty/fairly sure,
    unsure, not sure/certain/positive, not too/totally/entirely/really/exactly/quite/completely sure/certain,
    not a/one hundred percent, not 100, no idea/clue, dunno, who knows, hard to say, depends, depending,
    ${NOT} know/remember/recall/say/confirm/verify/swear/promise/guarantee/quote,
    ${NOT} hold/tell me/you, ${NOT} be sure/certain, ${NOT} really/actually know/remember,
    no promises/guarantee/guarantees, off the top, from memory, if memory, if i remember/recall,
    have/need to check/ask/confirm/verify, double check, if you say, sounds right/about, about right,
    take your word, tentative, tentatively, pencilled/penciled, fingers crossed, in the region/neighborhood/neighbourhood,
    rough, unconfirmed, ${NOT} confirmed, if i had to, with luck, if we're/you're lucky, as far as i`,
  certainty: `definitely, for sure, here it is, here we go/are, there it is, found, checked, counted,
    got it, let me check/look/see/pull, let's see, says, shows, showing`,
  foreign: `on file, got/have you/him/her/them at/as/down, we have as, your own, calling from, caller id`,
  neutral: `no problem/worries/bother/rush/fooling/kidding/joke, not a problem, not at all, not bad/much,
    ${NOT} worry/forget/lose/miss/need/include/including/included/counting/matter/mind/ready/open/late/changed/change,
    ${NOT} have to, ${NOT} be late/ready, ${NOT} a penny, no extra/hidden/spaces/space/dashes/dots,
    right now, for now, just now, bye now, now then, all right, right away, as well, sorry about/for, sorry to keep, believe it or not,
    year/years old, new patient/patients/customer/customers/member/members, if you think, over the phone,
    over here/there, under the/her/his/your, asking/calling about, how about, what about`,
});

export const ENGLISH: Lexicon = {
  language: 'en',
  numbers: new Map([
    ...enumerateWords(
      `zero/nought/naught one two three four five six seven eight nine/niner ten eleven twelve
      thirteen fourteen fifteen sixteen seventeen eighteen nineteen`,
      0,
    ),
    ...enumerateWords('twenty thirty forty fifty sixty seventy eighty ninety', 20, 10),
    ...enumerateWords('fiver tenner', 5, 5),
  ]),
  scales: new Map(
    Object.entries({
      dozen: 12,
      hundred: 100,
      thousand: 1e3,
      grand: 1e3,
      k: 1e3,
      lakh: 1e5,
      lakhs: 1e5,
      million: 1e6,
      crore: 1e7,
      crores: 1e7,
    }),
  ),
  ordinals: new Map([
    ...enumerateWords(
      `first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth
      fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth`,
      1,
    ),
    ['thirtieth', 30],
  ]),
  months: new Map(
    enumerateWords(
      `january/jan february/feb march april/apr may june july august/aug september/sept/sep
      october/oct november/nov december/dec`,
      1,
    ),
  ),
  weekdays: new Map(enumerateWords('sunday monday tuesday wednesday thursday friday saturday', 0)),
  relativeDays: new Map(enumerateWords('yesterday today/tonight tomorrow', -1)),
  periods: new Map(Object.entries({ day: 1, days: 1, week: 7, weeks: 7, fortnight: 14 })),
  cues: CUES,
  classes: {
    function: toWordSet(`a an the this that these those it its it's it'll it'd that's that'll that'd
      there there's here here's i i'm i've i'll i'd me my we we're we've we'll we'd us our ours you
      you're you've you'll you'd your yours he he's he'll him his she she's she'll her hers they they're
      they've they'll them em their theirs is are am be been being was were do does did have has had
      will would can could shall should must get gets got go goes going gonna come comes say says see
      look looks looking like let let's use try want need give put make take to of in on at by for from
      with as into out up down off back per each and or but so if then than because also plus too just
      only still even all any some well okay ok alright um uh er erm hmm mm yeah yes no not oh ah please
      thanks thank sir madam ma'am mate love dear hon honey what what's which who when where how why
      many much else anything again repeat confirm check read right correct sure one total exactly
      number amount date goodbye bye hello hi great good today help`),
    conjunction: toWordSet('and but so plus because while whereas also'),
    anaphor: toWordSet(`it it's that that's this those one one's there there's now yet new`),
    clauseStart: toWordSet(`it's its that's thats there's is it'll that'll i we we've we're you're
      she's he's they're just only so`),
    determiner:
      toWordSet(`the that this which no any every each another other new old last next same
      wrong right good big small little plain which`),
    until: toWordSet('until till til before'),
    rangeLink: toWordSet('to through thru till'),
    copula: toWordSet('is are'),
    alternative: toWordSet('or'),
    change: toWordSet('up down moved changed pushed bumped dropped reduced raised rescheduled'),
    pastTense: toWordSet('was were did last ago went had paid sent came began started ended'),
    backchannel: toWordSet('okay ok mm hm hmm mhm uh huh go ahead on yes right got it sure'),
    interrogative: toWordSet(`what what's when where which how who`),
    majorUnit: toWordSet(`$ dollar dollars buck bucks pound pounds quid euro euros rupee rupees rs
      peso pesos rand usd`),
    minorUnit: toWordSet('cent cents pence p paise'),
    zero: toWordSet('none nothing free nil zilch waived complimentary no'),
  },
};
