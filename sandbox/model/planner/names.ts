import { NUMBER_WORDS } from '../numbers.js';
import { findPhoneSpans, maskSpans, type TextSpan } from '../spans.js';
import { findSpans, isStopWord } from '../words.js';

/** A contact for which the owner may have given only the name or only the number so far. */
export interface PartialContact {
  name?: string;
  phone?: string;
}

export interface PhoneMatch extends TextSpan {
  /** E.164 format. Absent if the text matches none of the validated numbers. */
  phone?: string;
}

const buildDigitPattern = (digit: string): string =>
  `(?:${digit}|${digit === '0' ? 'zero|oh' : NUMBER_WORDS[Number(digit)]})`;

/**
 * Finds `knownPhones` (E.164) in `text`, written as digits or words, and any other phone-like text.
 */
export function locatePhones(text: string, knownPhones: string[]): PhoneMatch[] {
  const phoneMatches: PhoneMatch[] = [];
  let remainingText = text;
  for (let prefixLength = 1; prefixLength <= 4; prefixLength++) {
    for (const phone of knownPhones.filter(({ length }) => length - prefixLength >= 8)) {
      const digits = [...phone.slice(prefixLength)]
        .map(buildDigitPattern)
        .join('[\\s(),./\\u2010-\\u2015-]*');
      const spans = findSpans(
        remainingText,
        new RegExp(`(?<!\\d)(?:\\+\\d{1,3} ?\\(0\\) ?|\\+|\\(?0{0,2})${digits}(?!\\d)`, 'gi'),
      );
      phoneMatches.push(...spans.map((span) => ({ ...span, phone })));
      remainingText = maskSpans(remainingText, spans);
    }
  }
  return [...phoneMatches, ...findPhoneSpans(remainingText)].sort((a, b) => a.index - b.index);
}

const WORD =
  /^(?:(?:Dr|Mr|Mrs|Ms|St|Prof|\p{L})\.(?= \p{L})|&|\d*\p{L}[\p{L}\p{M}\d'’&-]*|\d+(?= |$|[,.]))/iu;
const NAME_PARTICLE = /^(?:de|del|della|di|da|dos|du|van|von|der|den|la|le|el|al|bin|ibn|y|&)$/;
const COMMON_WORD =
  /^(?:table|reservation|booking|appointment|dinner|lunch|brunch|breakfast|morning|afternoon|evening|night|week|weekend|home|most|least|once|all|price|prices|quotes?|cheapest|earliest|soonest|opening|hours|window|bar|patio|outside|free|available|busy|flexible|happy|afraid|interested|new|back|later|earlier|another|different|same|two|three|four|five|six|seven|eight|nine|ten|pm|am|message|voicemail|answers?|great|perfect|hmm+|dunno|idea|nothing|something)$/i;
const isCapitalized = (word = ''): boolean =>
  /^(?:\p{Lu}|\d|[dl]['’]\p{Lu}|[ae]l-\p{Lu})/u.test(word);

/** Parses the name that starts at `index`. A lowercase word ends a capitalized name. */
function parseName(text: string, index: number): TextSpan | undefined {
  const article = /^the /i.exec(text.slice(index))?.[0] ?? '';
  const words: string[] = [];
  const tokens = text
    .slice(index + article.length)
    .split(' ')
    .slice(0, 6);
  for (const [position, token] of tokens.entries()) {
    const word = WORD.exec(tokens.slice(position).join(' '))?.[0];
    if (!word || (position === 0 && /^\d+$/.test(word))) break;
    const isTitleCase = /^\p{Lu}\p{Ll}/u.test(word);
    const isConnector =
      (NAME_PARTICLE.test(word) ||
        (/^(?:of|and)$/.test(word) && /['’]s$|^(?:Sons?|Co)\b/.test(tokens[position + 1] ?? ''))) &&
      position > 0 &&
      isCapitalized(tokens.slice(position + 1).find((next) => !NAME_PARTICLE.test(next)));
    const isNameWord =
      isTitleCase &&
      (position > 0
        ? /^(?:Do|He|So|An|Will|Good|Time|One|Us)$/.test(word)
        : /^(?:An|Will|Good|One|Just|My|Book)$/.test(word) &&
          isCapitalized(tokens[1]) &&
          (word !== 'Book' || /\p{Ll} $/u.test(text.slice(0, index))));
    const isCommonWord =
      isStopWord(word) ||
      (COMMON_WORD.test(word) && !(isTitleCase && (position > 0 || isCapitalized(tokens[1]))));
    if (
      !isConnector &&
      ((isCommonWord && !isNameWord) ||
        (isCapitalized(words[0]) && !isCapitalized(word) && !NAME_PARTICLE.test(words[0] ?? '')))
    )
      break;
    if (/^\d+$/.test(word) && !isCapitalized(words[0])) break;
    words.push(word);
    if (word !== token) break;
  }
  const name = article + words.join(' ');
  return words.length > 0 ? { index, end: index + name.length, text: name } : undefined;
}

const findNamesAfter = (text: string, cue: RegExp): TextSpan[] =>
  findSpans(text, cue).flatMap(({ end }) => parseName(text, end) ?? []);

/** Finds every word sequence that could be a name. */
export function findNameCandidates(text: string): TextSpan[] {
  const names: TextSpan[] = [];
  for (const { index } of findSpans(text, /(?<![\p{L}\p{M}\d'’-])\p{L}/gu)) {
    const name = index >= (names.at(-1)?.end ?? 0) && parseName(text, index);
    if (name) names.push(name);
  }
  return names;
}

export const isProperName = ({ text }: TextSpan): boolean =>
  isCapitalized(text.replace(/^the /i, ''));

/** Finds the name of the person or business on whose behalf the agent calls. */
export function findOwnerName(text: string): TextSpan | undefined {
  const statedNames = findNamesAfter(
    text,
    /\b(?:under(?: the name(?: of)?| name)?|in the name of|on behalf of|(?<!(?:their|its|her|his) )name(?: is|['’]s| should be| to|:)?|calling from) /gi,
  );
  const introducedNames = findNamesAfter(text, /\b(?:i['’]?m|i am|this is)(?: called)? /gi).filter(
    (name) => isProperName(name) || !/^(?:the |\S+(?:ing|ed)\b)/.test(name.text),
  );
  const beneficiaryNames = findNamesAfter(
    text,
    /(?<!\b(?:number|hours|phone|quotes?|prices?|charge|ask|looking) )\bfor /gi,
  ).filter(
    (name) =>
      !/^the |['’]s$/i.test(name.text) &&
      (isProperName(name) ||
        (text === text.toLowerCase() &&
          /^\S+ \S+$/.test(name.text) &&
          !/(?:ing|ment|cut)\b/.test(name.text))),
  );
  return statedNames.at(-1) ?? introducedNames.at(-1) ?? beneficiaryNames.at(-1);
}

/** Finds business names that follow a cue word such as "at" or "call". */
function findCuedNames(text: string): TextSpan[] {
  const cuedNames = findNamesAfter(text, /(?:\b(?:at|call|ring|phone|dial|ask|try)|@) /gi);
  const weaklyCuedNames = findNamesAfter(
    text,
    /\b(?:with|from|book|reserve|else|or|does|is|if|whether|when|time|(?:number|hours) (?:for|of)) /gi,
  ).filter(isProperName);
  const properNames = cuedNames.filter(isProperName);
  const first = properNames[0] ?? weaklyCuedNames[0] ?? cuedNames[0];
  if (!first) return [];
  const alternatives = [...cuedNames, ...weaklyCuedNames].filter(
    ({ index }) =>
      index > first.index &&
      /\b(?:else|or|otherwise|failing that|if not|full),? (?:(?:at|try|call|ring) )?$/i.test(
        text.slice(0, index),
      ),
  );
  return [first, ...alternatives].sort((a, b) => a.index - b.index);
}

const NAME_PHONE_SEPARATOR =
  /^(?:['’]s)?[\s,:(=–—-]*(?:(?:is|are|on|at|phone|tel|number|their|whose)\b[\s.:(]*)*$/i;

/**
 * Pairs names with `phones`. Other details in `text` must already be masked. A name with no cue
 * word next to a single number may be the owner's, so it is used only if `isCallee` returns true.
 */
export function findCallees(
  text: string,
  phones: PhoneMatch[],
  isCallee: (name: TextSpan) => boolean,
): { callees: PartialContact[]; spans: TextSpan[] } {
  const cuedNames = findCuedNames(text);
  const candidateNames = findNameCandidates(text);
  const namesBeforePhone = phones.map(({ index }) =>
    candidateNames.find(
      ({ end }) => end <= index && NAME_PHONE_SEPARATOR.test(text.slice(end, index)),
    ),
  );
  const namesAfterPhone = phones.map(({ end }) =>
    candidateNames.find(
      ({ index }) => index >= end && /^[\s:(–—-]*(?:(?:for|is) )?$/.test(text.slice(end, index)),
    ),
  );

  let names: (TextSpan | undefined)[] = cuedNames;
  if (phones.length === 1 && cuedNames.length === 0)
    names = [namesBeforePhone[0] ?? namesAfterPhone[0]].filter((name) => name && isCallee(name));
  else if (phones.length > 1 && cuedNames.length < phones.length)
    names =
      !namesBeforePhone[0] && namesAfterPhone.every(Boolean)
        ? namesAfterPhone
        : namesBeforePhone.map(
            (name, position) => name ?? (position === 0 ? cuedNames[0] : undefined),
          );

  // In "at Luigi's, else at Mario's (number)", a single number belongs to the adjacent name.
  const phoneOffset =
    phones.length === 1
      ? Math.max(
          names.findIndex((name) => name && name.index === namesBeforePhone[0]?.index),
          0,
        )
      : 0;
  const callees = Array.from({ length: Math.max(names.length, phones.length) }, (_, position) => ({
    name: names[position]?.text,
    phone: phones[position - phoneOffset]?.phone,
  }));
  return { callees, spans: names.filter((name) => name !== undefined) };
}

export function isSameName(a = '', b = ''): boolean {
  const [first = '', second = ''] = [a, b].map((name) =>
    name.toLowerCase().replace(/^the |['’]s?/g, ''),
  );
  return (
    !!first &&
    !!second &&
    (`${first} `.startsWith(`${second} `) || `${second} `.startsWith(`${first} `))
  );
}

/**
 * `newCallees` first fill in missing names and numbers. The rest are appended if `shouldAppend`,
 * and otherwise replace `knownCallees`.
 */
export function mergeCallees(
  knownCallees: PartialContact[],
  newCallees: PartialContact[],
  shouldAppend: boolean,
): PartialContact[] {
  const merged = knownCallees.map((callee) => ({ ...callee }));
  const added: PartialContact[] = [];
  for (const { name, phone } of newCallees) {
    const matchingCallee = name
      ? merged.find(
          (callee) =>
            isSameName(callee.name, name) || (phone ? callee.phone === phone : !callee.name),
        )
      : (merged.find((callee) => !callee.phone) ??
        (newCallees.length === 1 && merged.length === 1 && !shouldAppend ? merged[0] : undefined));
    if (!matchingCallee) added.push({ name, phone });
    else if (!name || phone)
      Object.assign(matchingCallee, { phone, name: matchingCallee.name ?? name });
    else matchingCallee.name ??= name;
  }
  const retainedCallees =
    shouldAppend || added.length === 0
      ? merged
      : merged.filter((callee) => newCallees.some(({ name }) => isSameName(name, callee.name)));
  return [...retainedCallees, ...added]
    .filter(
      ({ name, phone }, position, callees) =>
        (name ?? phone) &&
        (!phone || callees.findIndex((other) => other.phone === phone) === position),
    )
    .slice(0, 10);
}
