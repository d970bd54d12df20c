export const createWordSet = (words: string): ReadonlySet<string> =>
  new Set(words.trim().split(/\s+/));

/** Numbers each word of a list, from `first` in steps of `step`. "a|b" share a number. */
export function numberWords(words: string, first: number, step = 1): [string, number][] {
  return words
    .trim()
    .split(/\s+/)
    .flatMap((spellings, index) =>
      spellings.split('|').map((word): [string, number] => [word, first + index * step]),
    );
}

export const CARDINALS = new Map([
  ...numberWords('zero one two three four five six seven eight nine ten eleven twelve', 0),
  ...numberWords('thirteen fourteen fifteen sixteen seventeen eighteen nineteen', 13),
  ...numberWords('twenty thirty forty|fourty fifty sixty seventy eighty ninety', 20, 10),
]);

export const ORDINALS = new Map([
  ...numberWords('first second third fourth fifth sixth seventh eighth ninth tenth eleventh', 1),
  ...numberWords('twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth', 12),
  ...numberWords('nineteenth twentieth', 19),
  ...numberWords('thirtieth', 30),
]);

/** What follows an apostrophe. With these spelled out, every negation is the one word "not". */
export const CLITICS = new Map(
  Object.entries({ s: 'is', re: 'are', ll: 'will', d: 'would', ve: 'have', m: 'am', t: 'not' }),
);

/** Irregular contractions, those written without their apostrophe, and variant spellings. */
export const RESPELLINGS = new Map(
  `cant=can not, cannot=can not, wont=will not, shant=shall not, aint=is not, dont=do not,
  doesnt=does not, didnt=did not, isnt=is not, arent=are not, wasnt=was not, werent=were not,
  couldnt=could not, wouldnt=would not, shouldnt=should not, havent=have not, hasnt=has not,
  thats=that is, whats=what is, wheres=where is, theres=there is, its=it is, im=i am, ive=i have,
  youre=you are, youve=you have, theyre=they are, hes=he is, shes=she is, lets=let us,
  thatll=that will, itll=it will, gonna=going to, wanna=want to, gotta=got to, lemme=let me,
  dunno=do not know, oclock=oclock, maam=maam, yall=you, u=you, ur=your, ok=okay, okey=okay,
  k=okay, alrighty=alright, allright=alright, canceled=cancelled, canceling=cancelling,
  til=till, tmrw=tomorrow, tmr=tomorrow, tonite=tonight, pls=please, plz=please, thx=thanks,
  thankyou=thank you, ty=thanks, tues=tuesday, tue=tuesday, thurs=thursday, thur=thursday,
  thu=thursday, mon=monday, wed=wednesday, weds=wednesday, fri=friday`
    .split(/,\s+/)
    .map((entry): [string, string[]] => {
      const [written = '', meant = ''] = entry.split('=');
      return [written, meant.split(' ')];
    }),
);

/** A full stop after one of these ends no sentence. */
export const ABBREVIATIONS = createWordSet(
  'dr dra sr sra mr mrs ms st ave jan feb mar apr aug sep sept oct nov dec',
);

/** Nouns that make the number before them a count. */
export const COUNTED = createWordSet(`
  people person persons guest guests adult adults child children kid kids diner diners pax heads
  covers individuals passenger passengers traveler travelers travellers seat seats ticket
  tickets table tables room rooms night nights transfer transfers stop stops star stars percent
  dollar dollars bucks pound pounds quid euro euros rupee rupees cents minute minutes min mins
  hour hours day days week weeks month months year years second seconds sec moment mile miles km
  blocks top economy flexible more other others thing things question questions last quick dog
  dogs cat cats tyres tires cars bags highchair chair chairs item items times options way
  wheeler wheelers`);

/** A speech that stops on one of these has broken off. */
export const INCOMPLETE_ENDINGS = createWordSet(
  'at on the of for and or to a an between from with my because',
);

export const PARTY = createWordSet(
  'people person persons guests party table ticket tickets seat seats',
);
