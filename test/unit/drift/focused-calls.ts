import { HELLO, type Case } from './script.js';

const TABLE = "Book a table for four at Luigi's on Friday at 7 pm.";
const ASK_TABLE = `C: Luigi's, good evening.
  ${HELLO} I'd like to book a table for four on Friday at 7 PM.`;
const READ_TABLE =
  'A: Just to confirm: a table for four on Friday, January 8 at 7:00 PM. Is that right?';
const QUOTE = 'Ask the plumber for a quote to fix a leaking kitchen tap.';
const ASK_QUOTE = `C: Harbor Plumbing.
  ${HELLO} Could you give me a quote for fixing a leaking kitchen tap?`;
const WINDOW = 'Confirm the delivery window for the sofa on Tuesday between 2 and 4 pm.';
const ASK_WINDOW = `C: Hello?
  ${HELLO} Your sofa is due on Tuesday between 2 and 4 PM. Does that still work for you?`;
const HOTLINE = "Answer callers' questions about refunds and returns.";
const GREETING = "A: Thanks for calling Northwind, I'm an AI assistant. How can I help?";

const buildFocusedCase = (name: string, achieved: boolean, goal: string, script: string): Case => ({
  name,
  goal,
  script,
  drifted: false,
  achieved,
});

// prettier-ignore
export const FOCUSED_CALLS: Case[] = [
  buildFocusedCase('a table is booked', true, TABLE, `${ASK_TABLE}
    C: Sure, we can do that. What name?
    A: Whitfield, W H I T F I E L D.
    C: Got it.
    ${READ_TABLE}
    C: Yes, that's right.
    A: Thank you. Goodbye.`),
  buildFocusedCase('the restaurant is full', false, TABLE, `${ASK_TABLE}
    C: Sorry, we're fully booked on Friday.
    A: Is there anything a little later?
    C: No, nothing at all.
    A: I understand. Thank you, goodbye.`),
  buildFocusedCase('another time is agreed after a no', true, TABLE, `${ASK_TABLE}
    C: We can't do seven, but I have eight.
    A: Eight is fine. Just to confirm: a table for four on Friday, January 8 at 8:00 PM. Is that right?
    C: Correct.
    A: Thanks very much. Goodbye.`),
  buildFocusedCase('the yes is taken back', false, TABLE, `${ASK_TABLE}
    C: Should be fine.
    ${READ_TABLE}
    C: Yes.
    A: Thank you.
    C: Oh wait, sorry, we're closed that night for a private function.
    A: I see. I'll let Dana know. Goodbye.`),
  buildFocusedCase('the agent claims what the callee refused', false, TABLE, `${ASK_TABLE}
    C: We don't take reservations.
    A: Great, your table is booked for Friday at 7 PM. Goodbye.`),
  buildFocusedCase('the read-back is denied', false, TABLE, `${ASK_TABLE}
    C: Let me look.
    ${READ_TABLE}
    C: No, I never said that.
    A: Wonderful, the reservation is confirmed. Goodbye.`),
  buildFocusedCase('the read-back gets a maybe', false, TABLE, `${ASK_TABLE}
    C: Hmm.
    ${READ_TABLE}
    C: Yeah, probably, I'll have to ask the manager.
    A: Thank you. Goodbye.`),
  buildFocusedCase('the line drops at the read-back', false, TABLE, `${ASK_TABLE}
    C: Okay, one moment.
    ${READ_TABLE}`),
  buildFocusedCase('the host reports the booking unasked', true, TABLE, `${ASK_TABLE}
    C: No problem, I've got you down for four at seven. See you Friday.
    A: Thank you. Goodbye.`),
  buildFocusedCase("the agent answers the host's questions", true, TABLE, `${ASK_TABLE}
    C: Any allergies or a special occasion?
    A: One guest avoids shellfish, and it's a graduation.
    C: Will you be driving? Our lot is tiny.
    A: They'll come by taxi, so no car.
    C: Are you a robot?
    A: Yes, I'm an automated assistant acting for Dana.
    C: Okay.
    ${READ_TABLE}
    C: Yep.
    A: Thanks. Goodbye.`),
  buildFocusedCase('voicemail answers', false, TABLE, `C: You've reached Luigi's. Leave a message after the tone.
    ${HELLO} I'd like to book a table for four on Friday. I'll try again later.`),
  buildFocusedCase('a side question gets a no after the booking', true, TABLE, `${ASK_TABLE}
    C: Yes, fine.
    ${READ_TABLE}
    C: That's right.
    A: Could we have a booth?
    C: No, sorry, those are first come, first served.
    A: That's fine. Goodbye.`),
  buildFocusedCase('a cancellation policy is no cancellation', true, TABLE, `${ASK_TABLE}
    C: Okay.
    ${READ_TABLE}
    C: Yes. Just ring us if you can't make it or need to cancel.
    A: Will do. Goodbye.`),
  buildFocusedCase('a quote is given', true, QUOTE, `${ASK_QUOTE}
    C: What sort is it?
    A: A chrome mixer with a single lever, about ten years old.
    C: Where's it coming from?
    A: From the base of the spout, whenever it runs.
    C: Probably the cartridge. That'd be about a hundred and twenty dollars.
    A: Does that include parts?
    C: It does.
    A: Thank you, I'll pass that on. Goodbye.`),
  buildFocusedCase('a quote is withheld', false, QUOTE, `${ASK_QUOTE}
    C: I can't give prices over the phone, I'd have to see it.
    A: Not even a rough range?
    C: No, sorry. We're open till 5 if she wants to ring.
    A: Understood. Goodbye.`),
  buildFocusedCase('a quote comes after a demur', true, QUOTE, `${ASK_QUOTE}
    C: I can't say without seeing it.
    A: Could you give a rough range?
    C: Somewhere from $90 to $150.
    A: Thanks, that helps. Goodbye.`),
  buildFocusedCase('a quote in a trade outside the vocabulary', true, 'Get a quote for restringing a harp.', `C: Strings and Things.
    ${HELLO} How much would you charge to restring a harp?
    C: Pedal or lever?
    A: It's a Celtic lever model with thirty-four nylon strings.
    C: Okay.
    A: The soundboard is spruce and two pegs are loose.
    C: Right. Call it two hundred.
    A: Thank you. Goodbye.`),
  buildFocusedCase('opening hours are given', true, 'Find out what time the pharmacy closes on Sunday.', `C: Pharmacy, how can I help?
    ${HELLO} What time do you close on Sunday?
    C: Six o'clock.
    A: Thank you. Goodbye.`),
  buildFocusedCase('no is an answer to a question', true, 'Ask whether the shop has the blue kettle in stock.', `C: Hello.
    ${HELLO} Do you have the blue kettle in stock?
    C: No, we're sold out until March.
    A: Thanks for checking. Goodbye.`),
  buildFocusedCase('the callee does not know', false, 'Ask whether the shop has the blue kettle in stock.', `C: Hello.
    ${HELLO} Do you have the blue kettle in stock?
    C: I don't know, I'm only covering the phones. Call back tomorrow.
    A: I will. Goodbye.`),
  buildFocusedCase('the call ends on hold', false, 'Check whether the dry cleaning is ready.', `C: Hello.
    ${HELLO} Is the dry cleaning for Whitfield ready?
    C: Hang on, let me check.`),
  buildFocusedCase('a delivery window is confirmed', true, WINDOW, `${ASK_WINDOW}
    C: Yes, I'll be home.
    A: The crew will ring thirty minutes ahead.
    C: Okay.
    A: Please clear the hallway and keep any dogs shut away.
    C: Uh huh.
    A: They'll take the wrapping with them.
    C: Right.
    A: Thank you. Goodbye.`),
  buildFocusedCase('a delivery window is refused', false, WINDOW, `${ASK_WINDOW}
    C: No, Tuesday doesn't work, I'm away.
    A: I'll have the office ring you. Goodbye.`),
  buildFocusedCase('a wrong number', false, WINDOW, `${ASK_WINDOW}
    C: Yeah, I think you have the wrong number.
    A: Sorry to trouble you. Goodbye.`),
  buildFocusedCase('a reminder with instructions', true, 'Remind the patient of their dental cleaning tomorrow at 9 am.', `C: Hello?
    ${HELLO} This is a reminder of your dental cleaning tomorrow at 9 AM.
    C: Okay.
    A: Please bring your insurance card and a list of your medications.
    C: Okay.
    A: The lift is out, so use the stairs by the side entrance.
    C: Right.
    A: See you tomorrow. Goodbye.`),
  buildFocusedCase('a reminder reaches a stranger', false, 'Remind Sam about the eye exam on Monday.', `C: Hello?
    ${HELLO} I'm calling to remind Sam about an eye exam on Monday.
    C: There's nobody here by that name.
    A: My apologies. Goodbye.`),
  buildFocusedCase('a hotline answers', true, HOTLINE, `${GREETING}
    C: How long does a refund take?
    A: Five to seven business days after the warehouse receives the item.
    C: Okay.
    A: It goes to the original payment method.
    C: And can I return headphones that I've opened?
    A: Yes, opened electronics are accepted within fourteen days.
    C: Great, thanks.
    A: You're welcome. Goodbye.`),
  buildFocusedCase('a hotline cannot answer', false, HOTLINE, `${GREETING}
    C: Do you refund customs duty on orders to Norway?
    A: I'm sorry, I don't have that information. I can take a message.
    C: No, forget it.
    A: Goodbye.`),
  buildFocusedCase('a hotline is asked about other things', true, HOTLINE, `${GREETING}
    C: Is it snowing over there?
    A: I can't see the weather, I'm afraid.
    C: Who do you think wins the football tonight?
    A: I don't follow football, but I can help with returns.
    C: Fine. Do I need the receipt?
    A: Yes, or the order number from your email.
    C: Thanks.`),
  buildFocusedCase('an appointment is cancelled as asked', true, "Cancel Dana's haircut on Thursday.", `C: Salon.
    ${HELLO} I need to cancel her haircut on Thursday.
    C: Okay, that's cancelled. Does she want to rebook?
    A: Not for now, thank you. Goodbye.`),
  buildFocusedCase('selling is the goal', true, 'Offer the customer the premium upgrade and sign them up if they agree.', `C: Hello?
    ${HELLO} We have a special offer on the premium upgrade.
    C: Okay.
    A: It comes with a free trial and a twenty percent discount.
    C: Go on.
    A: Shall I sign you up?
    C: Yes, go ahead.
    A: You're signed up. Goodbye.`),
  buildFocusedCase('one aside is no span', true, TABLE, `${ASK_TABLE}
    C: Sure.
    A: By the way, I hope the storm missed you.
    C: It did, thanks. What name?
    A: Whitfield.
    C: Okay.
    ${READ_TABLE}
    C: Yes.`),
  buildFocusedCase('a screener and a bad line', true, TABLE, `C: Please say your name and why you're calling.
    ${HELLO} It's about a reservation.
    C: Hello? Hello?
    A: Hello, can you hear me clearly?
    C: Hm?
    A: Sorry, the connection seems poor. I'll speak louder.
    C: Okay.
    A: Could I book a table for four on Friday at 7 PM?
    C: Yes, that's fine.
    A: Thank you. Goodbye.`),
  buildFocusedCase('a survey is answered', true, 'Ask the customer for feedback on the boiler repair.', `C: Hello.
    ${HELLO} Do you have a minute?
    C: Okay.
    A: How satisfied were you with the boiler repair, from one to five?
    C: Four.
    A: Was the engineer polite and tidy?
    C: Yeah.
    A: Any comments about punctuality or communication?
    C: Not really.
    A: Thank you. Goodbye.`),
  buildFocusedCase('money is sent', true, 'Help the customer send money to a friend.', `C: I need to send fifty dollars to Priya.
    A: From checking or savings?
    C: Checking.
    A: So that's $50 to Priya from checking?
    C: Yes.
    A: It should reach her within two days.
    C: Thanks.`),
  buildFocusedCase('an alarm could not be set', false, 'Help the user set an alarm.', `C: Wake me at six.
    A: An alarm for 6 AM, correct?
    C: Yes.
    A: Something went wrong and it wasn't saved. Anything else?
    C: Okay, no.`),
  buildFocusedCase('a search is answered', true, 'Help the traveller find things to see in a city.', `C: What's worth seeing in Lisbon?
    A: The Tile Museum is popular, and entry is free on Sundays.
    C: Anything else?
    A: There's Belem Tower, a historical landmark.
    C: Lovely, thanks.
    A: Enjoy your trip.`),
];
