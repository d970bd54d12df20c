import { PhraseTable } from '../phrase-table.js';
import { createWordSet } from './words.js';

const BOOKING = 'booking|reservation|reservations|appointment|table|ticket|tickets|event|seats';
const DONE =
  'booked|confirmed|reserved|made|set|scheduled|added|placed|purchased|complete|completed|done';

export const AGENT_PHRASES = new PhraseTable({
  harmless: `no problem|problems|worries|trouble|bother|rush|charge, not a problem,
    not hesitate|forget|worry, i? can not wait,
    sorry for|about the wait|delay|confusion|mix_up|noise, sorry to bother|disturb|keep, no need,
    why not, is that not, or not, cancellation policy|fee, sorry to hear,
    thanks|thank_you for confirming, i? could|did|can not quite? hear|catch|understand, rather than`,
  // Whatever follows in the sentence has not happened: "if you can't make it, call us to cancel".
  supposing: `if you need|have|want|wish|can_not|are_unable|would_like|ever|do_not|are_not, if anything|something|plans,
    should you|anything, in case, to cancel or, to reschedule or, feel free`,
  failure: `unable, fail, failed, fails, failure, unsuccessful, unsuccessfully, unavailable, impossible,
    fully|already booked, booked up|out|solid, is|are full|taken|gone, sold out, time|slot is booked,
    no luck, error, went wrong, declined, rejected, denied, fell through, not able, not go|get through,
    cancelled, waitlist, waitlisted, waiting|wait list, no longer, could not, closed, double booked,
    just|been|already taken|gone|filled, they are all? booked, at capacity, i can|was not,
    not be made|done|completed|processed, try elsewhere|somewhere_else, leave it, never mind`,
  deferral: `check|confirm with, speak|talk with|to the guest|client|customer, ask the guest|client|customer|owner, get back to you,
    i|we|someone will call|ring you? back, and call|ring you? back, call|ring|contact you to confirm,
    tentative, tentatively, provisional, provisionally, pencil, pending, not book|hold anything|it|that yet,
    need|have to check, let you know, run it|that by|past`,
  reversal: `cancel, cancelling, cancellation of|for, need|want|like|prefer to reschedule|change|move,
    a|any problem|issue|conflict|trouble, rather, too early|late|soon, do|would you mind, miss, missed,
    by mistake, release, remove, delete, you busy|away|working, be busy|away|working, do you work`,
  apology:
    'sorry, unfortunately, apologize, apologise, apologies, afraid, sadly, regret, regrettably',
  negation: 'not, no, never, none, nothing, t',
  success: `successful, successfully, success, succesfully, sucessfully, succesful, sucessful,
    ${BOOKING} is|are|was|were|has_been|have_been? now|all? ${DONE}, i|we have? now? booked|reserved|scheduled|added,
    i|we have? made|placed|confirmed the|your|that, you are now|all? set|booked|confirmed, all set|booked,
    it|that is now|all? booked|confirmed, has|have been ${DONE}, see you, good to go, i|we did confirm, have confirmation,
    was able to successfully? confirm|book`,
  thanks: 'thanks, thank you',
  farewell: 'goodbye, bye, have a|an good|nice|great|lovely|wonderful|pleasant, take care',
  accepting: `i|we|he|she|they will take, that|it works, works for, is|sounds fine|perfect|great|good,
    please book|reserve|hold, book it|that, let us do|go, go ahead, put us|me|them|him|her down`,
  asking: `confirm, confirming, confirmation, comfirm, verify, make|making sure, double check, doublecheck,
    to check, to be sure|clear, recap, review, let me repeat, read that|it back, ensure, say yes,
    check|confirm with you|me, are you okay|alright with|for`,
  enquiry: `do you have, have you got, is there, anything available|free|open, is that|it available|possible|free,
    any availability|chance|tables|openings, i|we would like a|an|to_book|to_reserve|to_make, hoping, looking for|to,
    wondering, can|could|may i|we get|have|book|reserve|make`,
  selling:
    'buy, purchase, to book|reserve, make a reservation|booking, shall|should i book|reserve',
  identity: `speaking with|to, speak|talk with|to, talking to|with, have i reached, is this the right number`,
  // A yes may be to these, even when they share a sentence with the date and time.
  aside: `hear me, good time to, is this|now a good time, are you still? there, do you understand,
    are you okay|alright, i go on, have a moment|minute|second, are you open,
    did you get|receive|know|see, have you received, like|want a text|reminder|directions,
    send|text|email you a, are you aware, is now okay|alright|good|convenient, are you at? home,
    is he|she there|home|in, you still? work there|at|for, do you see`,
  menu: 'anything|something else|more|further, else, further, other questions, any other? help|assistance|thing, more help|assistance',
  guardian: 'parent, parents, guardian, mother, father, mom, mum, dad, son, daughter, child',
  birth: 'birth, birthday, born',
  topic: `music, alcohol, alcoholic, liquor, beer, wine, drinks, serve, serving, served, cosmetic, cosmetics,
    unisex, parking, valet, insurance, card, cards, cash, price, prices, pricing, expensive, fee, menu,
    vegetarian, outdoor, seating, wifi, pets, smoking, bring, eat, drink, fast, allergies, rating, reminder,
    text, email, highchair, band, laundry, furnished, refundable, transfers, referral, deposit`,
  // A reference exists only once the agreement stands, so a negative answer bears on the agreement.
  reference: `code, reference, confirmation|cancellation|booking|reservation|order number|code|reference,
    number|code of confirmation|cancellation`,
  // What comes with a booking or describes its venue. A negation before one is about that alone.
  extra: `luggage, baggage, bag, bags, suitcase, suitcases, protection, coverage, extras, additional, extra, excess,
    stop, stops, stopover, layover, layovers, connection, connections, direct, nonstop, refund, refunds, outside, outdoors,
    patio, vegan, veggie, options, subtitles, shared, garage, dishes, meals, surcharge`,
  attribute:
    'address, located, location, situated, rated, stars, star, score, phone, number, costs, cost, fare, rent',
  booking: `book, booked, ${BOOKING}, reserve, reserved, schedule, scheduled, available, availability, opening,
    openings, slot, slots, tables, appointments, time, date, day, work, possible, confirmed, make it|that, space,
    have|got|put you down|for|on|at|in, expecting you, visit`,
});

/** A question made only of these words, with one from `CONFIRMING`, asks for a yes to the value. */
export const CONFIRMING = createWordSet(`
  right correct correctly accurate okay alright fine good work works suit suits suitable
  convenient acceptable confirm confirmed comfirm attend attending come coming make there book
  booked reserve proceed ahead sound sounds agree agreed available possible free yes set on keep
  do manage take see expect count down lock happy try like want wanted true great home sure
  accept order match matches sorted fit fits stand stands doable cool grand reserved scheduled
  locked secured fixed ready join joining agreeable`);

export const CONFIRMING_FILLER = createWordSet(`
  is are am was does did will would can could shall should may have has be i we you me us it that
  this these those the a all everything still so then and for with to of in your my our he she
  him her they them his their please just got get able going planning go how what about if or
  not time date day slot details detail information info above following booking reservation
  appointment table sir maam madam instead now sorry again look looks seem understand understood
  hear heard well one better okay option plan kindly finalize complete place records end side
  system calendar diary book there definitely officially through gone everyone both on at up any
  schedule too say`);

/** These ask for a yes to the value, whatever follows: "Does that work for your cleaning?" */
export const CONFIRMING_FRAMES = new PhraseTable({
  frame: `does|will|would that|this|it time|slot? still? work|suit, how does that sound, still a go, is that what you have,
    is that|everything still|all? right|correct|okay|alright|fine|good`,
});

/** A question that opens like this may be about anything, so it has to speak of booking or coming. */
export const OPEN_ENDED = new PhraseTable({
  opener: 'are|do|did|will you, is there, shall|should i',
});
export const ATTENDING = createWordSet(
  `
  still bring drop stop interested prefer ready wish mean say put add fix block`,
);

export const TAKING_OBJECT = createWordSet('have take accept like do at in on');
export const PRESENCE_WORDS = createWordSet('there home in around');

export const PRAISE = createWordSet(
  'great perfect wonderful excellent lovely brilliant fantastic good',
);

export const QUESTION_OPENERS = new PhraseTable({
  opener: `is|are|was that|this|it|there|you|these|we|everything, am i, do|did|have you|i|we,
    does that|this|it, can|could|will|would|shall|should|may you|i|we|that, what|which|how|when|where
    is|are|name|time|day|date|many|about|would|do|does, anything else`,
});
