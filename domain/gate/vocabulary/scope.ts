import { PhraseTable } from '../phrase-table.js';
import { createWordSet } from './words.js';

const GUEST = 'him|her|them|you|it|that|us|me';

export const NEGATORS = createWordSet('not never hardly nothing nobody');
export const PAST_MARKERS = createWordSet('last since yesterday');

/** Near one of these, "today", "the afternoon" or a bare number may name a slot. */
export const SCHEDULING_WORDS = createWordSet(`
  book booked booking put down make made move moved come coming do fit squeeze instead only slot
  appointment reservation schedule scheduled available free open change changed switch switched
  push pushed rather but except meant`);

/** Between one of `HOUR_LEADS` and a pause or one of `HOUR_TRAILS`, a bare number is an hour. */
export const HOUR_LEADS = new PhraseTable({
  lead: 'it, it|that is, be, say, like, with, till, until, the, near, nearer, about, around, to, by, from',
});
export const HOUR_TRAILS = createWordSet('though then so now and but if is i we it that okay yeah');

/** After one of these, "eleven fifteen" is an identifier. */
export const IDENTIFIER_WORDS = createWordSet(
  'code reference ref number ticket token confirmation extension id folio localizador',
);

/** A change of time that names no clock time. */
export const TIME_SHIFTS = new PhraseTable({
  arrival: `come|arrive|here|there|in|up a_few|five|ten|fifteen|twenty|5|10|15|20 minutes earlier,
    text|reminder|call|ring ${GUEST}? the|a day before`,
  shift: `hour|hours|minutes|day|days|week|weeks|bit|little|night|fortnight|month|tad|touch|slightly later|earlier|sooner,
    hour|day|night|evening|morning|afternoon|week|weekend|month|one|slot|sitting after,
    next|following|previous|preceding day|night|evening|morning|afternoon|weekend|slot|sitting,
    following|previous|preceding week|month, but|be|is|for|in|it a|one|the day|night|evening|morning|week before, hour|day|days|week early, two|three|few days|weeks on,
    early|late|second sitting|seating, but at|on|over? the weekend, but in eight|fifteen|8|15 days,
    hour|minutes|day|week on|off|behind|ahead_of|past|beyond|to that, say|add|plus|minus|knock half? an hour,
    that day|night|evening|week we are closed, it|that is the? breakfast|lunch|dinner service|sitting, closed|shut|full|off|away that day|night|evening|morning|afternoon|week,
    back|forward|up|on|out|by a|an|one|two|half_an hour|day|days|week|weeks|fortnight|month,
    monday|tuesday|wednesday|thursday|friday|saturday|sunday after|before|following,
    half|quarter past|to, on the hour, in|for|it|him|her|them first|last thing, later|earlier slot|time|sitting|one|date,
    push|pushed|move|moved|bump|bumped|shift|shifted|brought ${GUEST} back|up|forward|to|by,
    different|another|other day|time|date|week|night`,
});

/** Words for a time that the date and clock parsers give no value. */
export const PERIOD_WORDS = createWordSet(`
  day days night nights week weeks weekend weekends weekday weekdays fortnight month hour hours mornings
  afternoons evenings morning afternoon evening later earlier sooner lunch lunchtime teatime dinnertime
  closing opening eve morrow christmas easter holiday holidays`);

/** Before one of `PERIOD_WORDS` in the same clause, a `placement` moves the booking. */
export const PLACEMENTS = new PhraseTable({
  placement: `rebooked, rescheduled, postponed, make|made it|that, have|has to be|come|wait,
    put|putting|done|do|book|booked|stuck|stick|popped|pop|slotted|slot|squeezed|squeeze|fit|move|moved|moving|switched|swapped|changed|shifted|pushed|bumped|penciled|pencilled him|her|them|you,
    put|done|do|book|booked|moved|move|switched|changed|set it|that for|to|in|down|on|after,
    got|have|take|see him|her|them in|down|for|after`,
});

/** The verbs that put a clause in the past. */
export const PAST_AUXILIARIES = createWordSet('was were did had');

/** In the answer to a side question, a `report` is about the booking and not about that question. */
export const BOOKING_REPORTS = new PhraseTable({
  neutral: `it|that does|will|would|should not really? matter|be_necessary|be_needed|be_a_problem|apply,
    it|that is not really? necessary|needed|required|important|a_problem|an_issue`,
  report: `it|that|this just|still? did|does|has|is|was|will|would|might|may not, it|that never,
    booking|reservation|appointment|slot|entry|system|computer just|still? did|does|has|is|was|will|would not,
    not|never go|gone|going|went|come|get|got through, fell|fallen through, timed out, it|that vanished|disappeared,
    kicked|threw|spat|bumped|wiped|lost|dropped|ate it|that|him|her|them|you, not save|saved|saving|booked|book`,
});

const STAFF =
  'doctor|dentist|vet|stylist|tech|technician|mechanic|therapist|instructor|chef|nurse|hygienist|barber|groomer|engineer';

/** The role of a phrase in a remark beside a yes. */
export const REMARK_ROLES = new PhraseTable({
  // Each hides a word that would otherwise count as `agreement` or `scheduling`.
  neutral: `first|last|long|every|next|good|great|lovely time, all|nice|good|lovely|great|what_a|long|busy|beautiful|my|your|fierce day|week,
    these days, on time, each other, other day, the? other side|door|entrance|end|line|phone|customer,
    table one|two|three|four|five|six|seven|eight|nine|ten|twelve, first floor|door|left|right|visit|name,
    see you|him|her|them then, until|till then, hold on, note down, write|jot this|it|that down, check in,
    can|could|will|would not believe|remember|complain|hear_myself|get_over|beat|miss|wait|stop|quit|tell_you,
    card|cash|there|here only, only take|accept cash|card|cards, booking|reservation|appointment number|code|reference|ref|id,
    we do not take|accept cash|card|cards|checks|cheques|amex, we do not get many|a_lot, no deposit needed|required?,
    appointment|booking|reservation is good|fine|set|confirmed, i|we will tell|let|note|make_a_note|make_sure|leave_a_note|text|send|email,
    on the left, to the|your left, if the lot|car_park|driveway|street|gate|door|buzzer|bell|doorbell, if he|she|they|you needs|need to quote`,
  // The remark is about the agreement, whatever else it mentions.
  agreement: `book, books, booked, booking, bookings, appointment, appointments, reservation, reservations, reserve,
    reserved, slot, slots, schedule, scheduled, diary, calendar, system, available, availability, opening, list,
    confirm, confirms, request, fit ${GUEST}, squeeze, branch, location, instead, only, except, unless, manager, owner,
    supervisor, offer, offering, no longer, max, maximum, limit, under, date, that day|week|night|morning|afternoon|evening|time,
    can|will|could|would not do|make|come|take|fit|be|work|go|happen|see|have|let|save|hold, does not work for,
    i|we|he|she am|are|is not working, not coming|going_to|open|happening|have_it|got_it|gone_through, we do not, ${STAFF} is|has|will|does|can not|off|out|away|left,
    different|other|another ${STAFF}|place|shop|store|clinic|office|site, got|have ${GUEST} as|for|at|with, not mine|him|her,
    his|her phone, heard|hear you, whether, wrong, video, virtual, price|rate|fee is|has, gone|went up, somewhere, elsewhere, the|my|our computer,
    final, i am the|a|an|just|only|her|his|their, decide, decides, up to the|him|her|them, after all, not need|want|be_needing it|that|the|this,
    someone|somebody else|has|just|already, if|once|when|until|till we|i|the|his|her|their|it|that`,
  // The remark may be about the agreement, unless it has a topic of its own.
  scheduling: `spot, spots, space, room, table, seat, seats, message, hold, put, down, office, site, rather, other, different,
    else, then, time, day, week, until, till, first, boss, check, stopped, most, extra, can|will|could|would not,
    not be|do|doing|come|have|in|here|there|around|able, away, off, left, leaving, ${GUEST} as|for,
    it|that|this will|would be, i|we will, he|she|they|you will be|get|have|need, got|have him|her|them|you,
    understand, understood, saying, reading, writing, wrote, written, noted, passing, pass, goes|go ahead|through,
    sort, online, he|she|they is|are getting|having, i|we have? jotted|given|sent|forwarded|made, from that, equal,
    though, although, he|she|they is|are|has|have|does|do not, it|that is|does|did|has not`,
  // A requirement that the booking may depend on.
  prerequisite: `deposit, prepay, prepayment, payment, pay, paid, pays, insurance, insurer, referral, authorization,
    approval, consent, card, cost, price, fee, charge, member, members, membership, registered, link, signed`,
  instruction: `bring, brings, bringing, wear, wears, park, arrive, arrives, come early|in_through|to_the|round|around|through|in_the,
    minutes early|before|earlier, use the, knock, ring the, buzz, ask for, look for, remind ${GUEST}, tell|ask him|her|them to|not_to,
    have him|her|them come|bring|arrive|use|wear, leave the|his|her|their|your, carry, drink, eat, avoid, fast, fasting,
    take|accept cash|card|cards, cash or, card or, we are behind|opposite|next_to|upstairs|above|across|round|around,
    must|should not, give us a call|ring|shout|buzz|bell, let us know, pay at|on|when|after, watch|mind the, make sure`,
  surroundings: `parking, car park, lot, garage, driveway, street, road, roadworks, construction, entrance, door, doors,
    doorbell, bell, buzzer, intercom, gate, stairs, lift, elevator, floor, lobby, sign, porch, yard, keys, key,
    socks, towel, shoes, jacket, paperwork, code, reference, ref, ticket, token, extension, line is, booth, window, work order,
    job|order|docket|invoice|account|case|claim|confirmation|tracking|file|chart number,
    weather, rain, raining, rainy, pouring, lashing, snow, snowing, sunny, sun, sunshine, heat, hot, cold, freezing, chilly,
    warm, dry, windy, wind, storm, humid, humidity, scorcher, fog, monsoon, season, pollen, traffic, game, match, football,
    cricket, robot, robots, computer, ai, technology, voice, dog, dogs, cat, puppy, barking, kids, baby, tv, telly, radio,
    kettle, oven, stove, noise, noisy, loud, coffee, tea, lunch, cookies, box, boxes, parcel, package, delivery, homework,
    garden, granddaughter, grandson, grandkids, talking to, not for? you, say|said hello|hi, regards, congratulations,
    hear about us, curious, hope he|she|they|you`,
});

/** A remark that opens with one of these reports something that the callee has just noticed. */
export const RETRACTION_OPENERS = createWordSet(
  'oh ah ooh uh hmm wait actually hang hold no nope nah sorry well',
);

/** A remark that opens with one of these continues or restricts the yes before it. */
export const QUALIFYING_OPENERS = createWordSet(`
  for as at to of over our with without in on from by if once when after before provided but although though
  a an because since or not minus plus`);

/** A remark with none of these is a fragment, such as the name of another service. */
export const CLAUSE_MARKERS = createWordSet(`
  i we you he she they it that there is are was were am have has had been do does did will would
  can what how my me your`);

/** An utterance made only of these words, after the agreement, ends the call. */
export const CLOSING_WORDS = createWordSet(`
  no nope nah not nothing none that this it is was will would should be do does all for now right
  at the moment time present today i we am are think guess believe need needed needs want wanted
  require required else more further any anything other help assistance thanks thank you so very
  much a lot good fine okay great done set just really about everything enough have got your but
  though and bye goodbye me appreciate currently being of with yes well actually to ask questions requests maybe may might perhaps later
  sure can take care needing anymore point here there awesome cool perfect alright`);
export const COMPLETION_WORDS = createWordSet(
  'all else more further everything enough nothing questions requests',
);

/** What a callee says before the read-back, which a bare yes to the same request does not withdraw. */
export const RESERVATIONS = new PhraseTable({
  neutral: `only|just a moment|minute|second|sec|few|tick|mo|quick, not only, no|not_a deposit, not need a deposit, if only,
    only one|slot|spot|table|opening|thing left|i, card|cash only, only take cash|card|cards, special request|requests`,
  condition: `as|so long as, provided, providing, subject to, unless, pending, contingent, conditional, depends on,
    deposit, prepay, prepayment, prepaid, approval, approve, approves, authorization, authorisation, authorizes,
    sign off, not until|till, only once|if|after|when, once the|his|her|their|we|he|she|they, request, requests,
    take a|the message, pass it|that|this|the_message on|along, answering service, pencil, penciled, pencilled,
    tentative, tentatively, provisional, provisionally, call|ring|phone you|him|her|them? back, be in touch,
    get back to, have|need|needs to ask|pay, up front, in advance, check with, not guarantee|promise, no guarantee|guarantees|promises, have|has|need|needs to confirm|approve|okay`,
  substitution: `instead, only, no longer, stopped, anymore, discontinued, it|that will|would have to be,
    best|most|closest|nearest i|we can, not do|offer|take|book|handle|carry|provide|make, switched, swapped,
    walk in|ins, first come, down to, just the|a, ${GUEST} down|in as`,
  doubt:
    'maybe, might, probably, possibly, not sure|certain, not know if|whether, doubt, hopefully',
});
