export const NUMBER_WORDS = (
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen ' +
  'fifteen sixteen seventeen eighteen nineteen twenty'
).split(' ');
export const COUNT_PATTERN = `(?:\\d{1,3}|${NUMBER_WORDS.toReversed().join('|')})`;
export const parseCount = (word: string): number =>
  /^\d/.test(word) ? Number(word) : NUMBER_WORDS.indexOf(word.toLowerCase());

export const padTwoDigits = (value: number | string): string => String(value).padStart(2, '0');
