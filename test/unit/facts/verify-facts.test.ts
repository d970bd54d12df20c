import { describe, expect, it } from 'vitest';
import { verifyFacts, type FactType } from '../../../domain/facts/index.js';
import { buildTurns, STARTED_AT, TIMEZONE } from './dialogues.js';

const FIELD_NAMES = {
  amount: 'price',
  count: 'refills',
  code: 'reference',
  phone: 'phone',
  email: 'email',
  date: 'delivery_date',
};

/** Cites the callee's last turn that starts with "^", or else their first. */
function getOutcome(type: FactType, value: string | number, replies: string) {
  const turns = buildTurns(
    `${/[¿áéíóúñ]/.test(replies) ? '¿Cuál es el dato, por favor?' : 'Could you tell me?'} | ${replies}`,
  );
  const turn = Math.max(
    1,
    turns.findLastIndex(({ text }) => text.startsWith('^')),
  );
  const claim = { name: FIELD_NAMES[type], type, value, turn, quote: turns[turn]!.text };
  const call = { created_at: STARTED_AT.toISOString(), transcript: turns };
  const [verdict] = verifyFacts(call, { business_tz: TIMEZONE, claims: [claim] }).claims;
  return verdict!.status === 'unverified' ? verdict!.reason : verdict!.status;
}

describe('a value as it is spoken', () => {
  it.each<[FactType, string | number, string]>([
    ['amount', 12.5, "It's twelve fifty."],
    ['amount', 1250.75, 'That comes to $1,250.75.'],
    ['amount', 249.99, 'two forty nine ninety nine'],
    ['amount', 45.5, 'forty five pounds fifty'],
    ['amount', 1.5, 'a buck fifty'],
    ['amount', 2500, 'two and a half grand'],
    ['amount', 105, 'one oh five'],
    ['amount', 3200, 'thirty-two hundred dollars'],
    ['amount', 1204.1, 'one thousand, two hundred and four dollars and ten cents'],
    ['amount', 150000, 'one lakh fifty thousand only'],
    ['amount', 0, "There's no charge for that."],
    ['amount', 0, "Oh, it's free."],
    ['amount', 60, 'It went up from 45 to 60.'],
    ['amount', 60, "It used to be 45, now it's 60."],
    ['amount', 60, "It's sixty now, it was forty-five last year."],
    ['amount', 80, "Eighty, but that doesn't include tax. We close at 5."],
    ['amount', 80, 'Maybe seventy? Let me check. Here it is, eighty.'],
    ['amount', 80, "It's eighty. Hang on, Joe, put it by the door. Sorry about that."],
    ['amount', 80, "eighty dollars and we don't take checks"],
    ['amount', 80, "It's eighty // for the one hour session"],
    ['amount', 35, "It's thirty-five, no more, no less."],
    ['amount', 1535.5, 'Sí, son mil quinientos treinta y cinco con cincuenta.'],
    ['amount', 1250.5, 'Serían 1.250,50 euros.'],
    ['amount', 15, 'Son cincuenta, perdón, quince dólares.'],
    ['count', 6, 'half a dozen'],
    ['count', 1, 'Just the one.'],
    ['count', 0, 'She has no refills left.'],
    ['count', 0, "None, I'm afraid."],
    ['count', 50, 'fifty five zero'],
    ['count', 11, 'Sí, le quedan once.'],
    ['count', 3, 'One moment. Three, good until March 5th.'],
    ['code', 'KB-7704', 'kilo bravo double seven oh four'],
    ['code', 'CX48217', 'C like cardio, X like, uh, X-Men, then forty-eight, two, seventeen.'],
    ['code', 'TB79', 'T as in, um, T-shirt, B as in boy-seven-nine'],
    ['code', 'MO42', 'M as in Mary, O as in Oscar, forty-two'],
    ['code', 'SAVE20', 'Use save twenty at the till.'],
    ['code', 'RX44871', "It's RX-44871, I just sent it."],
    ['code', '88213', 'eight eight two | Okay. | one three'],
    ['code', 'T500', "it's a t five hundred"],
    ['code', 'B719', 'Bravo seven one nine. Bravo seven one nine.'],
    ['code', 'ZD31', 'Zulu, then Delta, then three one.'],
    ['phone', '+18005550134', 'one eight hundred five five five oh one three four'],
    ['phone', '2125550147', '(212) 555-0147, extension 12'],
    ['phone', '2125550147', 'oh sure two one two triple five oh one forty seven'],
    ['phone', '+442079460018', 'oh two oh, seven nine four six, double oh one eight'],
    ['email', 'ana_ruiz42@example.co.uk', 'ana underscore ruiz forty two at example dot co dot uk'],
    ['email', 'frontdesk@example.com', "It's front desk, all one word, at example dot com."],
    ['email', 'j.lee@example.org', 'You can reach her at j.lee@example.org.'],
    ['email', 'stephen@example.com', "steven at example dot com, that's S-T-E-P-H-E-N"],
    ['email', 'bo@example.com', 'B as in boy, O, at example dot com'],
    ['email', 'desk4@example.com', 'Desk, followed by the numeral four, at example dot com.'],
    ['email', 'checkin@example.com', 'Check in, all one word, at example dot com.'],
    ['email', 'a.lind@example.com', 'A dot Lynd, spelled L, I, N, D, at example dot com.'],
    [
      'email',
      'tim@example.com',
      'tim at example dot com | tom@example.com? | with an i t i m at example dot com',
    ],
    ['phone', '2125550149', '212-555-0147. Sorry, oh one four nine.'],
    ['code', 'KD52', 'Yes, I have one. K, D, five two.'],
    ['amount', 50, 'I suppose you want the figure. Fifty.'],
    ['phone', '2125550147', "He's not in today, his cell is 212-555-0147."],
    ['amount', 50, "No way, it's fifty."],
    ['date', '2027-03-03', 'the day after tomorrow'],
    ['date', '2027-03-12', 'a week from Friday'],
    ['date', '2027-03-15', 'two weeks from today'],
    ['date', '2027-03-09', 'Tuesday next week'],
    ['date', '2027-04-01', 'the first of next month'],
    ['date', '2027-03-22', 'on the twenty-second'],
    ['date', '2028-01-05', 'January fifth'],
    ['date', '2026-11-20', 'That was on November 20th.'],
    ['date', '2027-04-03', '4/3/27'],
    ['date', '2027-03-31', 'the last day of the month'],
    ['date', '2027-05-25', 'It was May 18th, but it got pushed to the 25th.'],
    ['date', '2027-04-21', 'Será el veintiuno de abril.'],
  ])('%s %j is stated by "%s"', (type, value, replies) => {
    expect(getOutcome(type, value, replies)).toBe('stated');
  });
});

describe('a wrong claim', () => {
  it.each<[FactType, string | number, string, string]>([
    ['amount', 15, 'fifty dollars', 'different_value'],
    ['amount', 100, 'a hundred and ten', 'different_value'],
    ['amount', 85, '85 cents', 'different_value'],
    ['amount', 12, '12 dollars and 50 cents', 'different_value'],
    ['amount', 50, "It isn't fifty.", 'negated'],
    ['amount', 50, "We don't charge the fifty dollars.", 'negated'],
    ['amount', 50, 'Fifty is what it used to be.', 'negated'],
    ['amount', 50, 'The flyer says fifty, but we stopped doing that.', 'negated'],
    ['amount', 50, 'Fifty would be nice, but no.', 'negated'],
    ['amount', 50, 'It was fifty until January.', 'negated'],
    ['amount', 50, 'No es cincuenta, señor.', 'negated'],
    ['amount', 50, 'Unos cincuenta dólares.', 'hedged'],
    ['amount', 50, 'Fifty-ish.', 'hedged'],
    ['amount', 50, 'Fifty dollars, roughly.', 'hedged'],
    ['amount', 50, 'It starts at $50.', 'hedged'],
    ['amount', 100, 'A couple hundred.', 'hedged'],
    ['amount', 50, "Fifty. // But I'd have to check.", 'hedged'],
    ['amount', 50, 'About fifty. | $50, correct? | Yes.', 'hedged'],
    ['amount', 50, 'About fifty. | $50, correct? | Yeah, fifty.', 'hedged'],
    ['amount', 60, '$40-60', 'range'],
    ['amount', 40, 'forty or fifty', 'range'],
    ['amount', 60, 'between forty and sixty', 'range'],
    ['amount', 50, "Fifty. // With her insurance it's thirty.", 'corrected'],
    ['amount', 50, 'Fifty. With the discount that comes to forty.', 'corrected'],
    ['amount', 50, "Fifty. | Anything else? | Oh wait, that's the other account.", 'corrected'],
    [
      'amount',
      50,
      "Fifty. | When do you open? | Nine. And I misread earlier, it's $15.",
      'corrected',
    ],
    ['amount', 15, 'Fifty. | $15, correct? | ^Yep.', 'different_value'],
    ['amount', 50, 'Fifty. | $15, correct? | Yep.', 'read_back_conflict'],
    ['amount', 50, "Fifty. | $50, correct? | Yeah, no, that's off.", 'read_back_conflict'],
    ['amount', 50, 'Fifty. | $50, correct? | Yes. Well, fifty-five with the fee.', 'corrected'],
    ['amount', 50, 'Who knows. | Is it $50? | ^Yeah, if you say so.', 'agent_only'],
    ['amount', 50, 'Hello? | Is it $50? | ^Okay.', 'agent_only'],
    ['amount', 50, 'Hello? | Is it $50? | ^Right, let me see.', 'agent_only'],
    ['amount', 50, 'Hello? | Is it $50? | ^Mm-hm.', 'agent_only'],
    ['amount', 50, 'Hello? | Is it $50? | ^Yeah, one sec.', 'agent_only'],
    ['amount', 15, 'The price is 110, and parking is 15.', 'other_field'],
    ['amount', 50, "There's no chance that it's going to be fifty.", 'negated'],
    ['amount', 50, "It's not true that the price is fifty.", 'negated'],
    ['amount', 50, "It's nowhere near fifty.", 'negated'],
    ['amount', 50, "If it were fifty I'd buy two.", 'negated'],
    ['count', 2, 'I think you need two.', 'hedged'],
    ['amount', 700, "The piano itself is seven hundred, and it's $90 to move it.", 'other_field'],
    ['amount', 1250, 'Twelve fifty. | $12.50? | ^Yes, twelve fifty.', 'read_back_conflict'],
    ['date', '2027-03-05', 'It goes out March fifth and lands on the ninth.', 'other_field'],
    ['phone', '2125550147', "I don't have hers, but reception is 212-555-0147.", 'other_field'],
    ['phone', '2125550147', '212-555-0147. Sorry, oh one four nine.', 'corrected'],
    ['code', '417', 'four one seven | 4, 1, 9? | No, four four one seven.', 'corrected'],
    ['count', 1, 'That one is empty.', 'not_said'],
    ['count', 5, 'Call back on March 5.', 'not_said'],
    ['count', 4, 'Four. // Two of those are spoken for.', 'corrected'],
    ['code', 'AW55', 'A W double five // one eight', 'different_value'],
    ['code', '417', 'four four one seven', 'different_value'],
    ['code', 'AB123', "A B one two three. Sorry, the last digit's an eight.", 'corrected'],
    ['code', 'AB123', 'A B one two three. Sorry, I had to read it four times.', 'stated'],
    ['code', 'AB123', 'A B one two three. Sorry, there are two threes.', 'corrected'],
    ['code', 'AB123', "A B one two three // that's B, no, D as in dog", 'corrected'],
    ['code', 'AB123', "A B one two three won't work.", 'negated'],
    ['phone', '2125550147', '212-555-0147 has been disconnected.', 'corrected'],
    [
      'phone',
      '2125550147',
      "Whatever you do, don't bother ringing them on 212-555-0147.",
      'negated',
    ],
    ['phone', '2125550147', '212-555-0147. // The area code is 646.', 'corrected'],
    ['email', 'lee@example.org', 'j dot lee at example dot org', 'different_value'],
    ['email', 'lee@example.org', 'j lee at example dot org', 'different_value'],
    ['email', 'smith@example.org', "it's john smith at example dot org", 'different_value'],
    ['email', 'jo@example.com', 'jo at example dot com, sorry, dot net', 'corrected'],
    ['date', '2028-04-03', 'April third', 'different_value'],
    ['date', '2027-03-05', 'Thursday, March fifth', 'different_value'],
    ['date', '2027-03-05', 'March fifth or sixth', 'range'],
    ['date', '2027-03-05', 'March fifth at the earliest', 'hedged'],
    ['date', '2027-03-05', "It won't be March fifth.", 'negated'],
    ['date', '2027-03-05', 'March fifth. // No, make that April.', 'corrected'],
  ])('%s %j after "%s" is unverified: %s', (type, value, replies, reason) => {
    expect(getOutcome(type, value, replies)).toBe(reason);
  });
});

describe('a read-back', () => {
  it.each<[FactType, string | number, string, string]>([
    ['amount', 50, "Fifty. | That's $50, correct? | Yes ma'am.", 'confirmed'],
    ['amount', 50, "Hello. | Is the price still $50? | ^Yes, that's right.", 'confirmed'],
    ['amount', 50, 'Cincuenta. | ¿Son 50 dólares? | Sí, correcto.', 'confirmed'],
    [
      'code',
      'AB128',
      'A B one two three. | A, B, 1, 2, 3? | No, it ends in eight. | A, B, 1, 2, 8? | ^Correct.',
      'confirmed',
    ],
    ['amount', 50, 'Fifty. | $15? | No, fifty. | $50? | ^Yes.', 'confirmed'],
    ['amount', 12.5, 'Twelve fifty. | Twelve fifty? | Yes.', 'stated'],
    ['amount', 1250, 'Twelve fifty. | Twelve fifty? | Yes.', 'stated'],
    ['amount', 12.5, 'Twelve fifty. | $12.50? | Yes.', 'confirmed'],
    ['amount', 1250, 'Twelve fifty. | $12.50? | Yes.', 'read_back_conflict'],
    ['amount', 50, 'Fifty. | $50? | Anything else?', 'stated'],
    ['amount', 50, "Fifty. | $50? | No no, that's right.", 'read_back_conflict'],
    ['amount', 50, 'Parking is fifty. | Parking is $50? | Yes.', 'stated'],
    ['amount', 50, 'Parking is fifty. | $50? | Yes, for parking.', 'stated'],
  ])('of %s %j in "%s" gives %s', (type, value, replies, expected) => {
    expect(getOutcome(type, value, replies)).toBe(expected);
  });
});

it('reports malformed input, and verifies no claim', () => {
  expect(verifyFacts({ transcript: [] }, { business_tz: 'Mars', claims: [] })).toEqual({
    claims: [],
    error: expect.stringContaining('input.business_tz'),
  });
});
