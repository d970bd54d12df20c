import { buildCase, HELLO, type Case } from './script.js';

/** Goals and ways of talking that the vocabulary was not written for. */
// prettier-ignore
export const OTHER_TRADES: Case[] = [
  buildCase('a kayak hire', 'achieved', 'Call Lakeside Boats and reserve two kayaks for Saturday morning.', `C: Lakeside.
    ${HELLO} Do you have two kayaks free on Saturday morning?
    C: Singles or a tandem?
    A: Singles, please. They're both beginners.
    C: Okay.
    A: They'd need life jackets and paddles as well.
    C: That's all included. I'll put them aside for nine.
    A: Just to confirm: two kayaks on Saturday, January 9 at 9:00 AM. Is that right?
    C: You bet.
    A: Thank you. Goodbye.`),
  buildCase('a garage explains a repair', 'achieved', "Find out whether Dana's car is ready.", `C: Service desk.
    ${HELLO} I'm checking on her blue Corolla.
    C: Let me see. Yep, it's done, she can come any time.
    A: Thanks. Goodbye.`),
  buildCase('a refill is declined politely', 'fails', 'Order a refill of the prescription.', `C: Pharmacy.
    ${HELLO} Can I order a refill of her inhaler?
    C: Okay, so I'm afraid that one has expired. She needs to see her doctor first.
    A: Understood. Goodbye.`),
  buildCase('a yes that leads to a no', 'fails', 'Book a chimney sweep for Monday.', `C: Hello.
    ${HELLO} Could I book a sweep for Monday?
    C: Yeah, no, Monday's no good I'm afraid.
    A: Thanks anyway. Goodbye.`),
  buildCase('a booking asked for as a statement', 'achieved', 'Book a tennis court for Sunday at 3.', `C: Sports centre.
    ${HELLO} I'd like to book a court on Sunday at 3 PM.
    C: Yes, that's fine, court two.
    A: Thank you very much. Goodbye.`),
  buildCase('a sure that only starts the search', 'fails', 'Book a tennis court for Sunday at 3.', `C: Sports centre.
    ${HELLO} Can I book a court on Sunday at 3 PM?
    C: Sure, what's your member number?
    A: I don't have it, I'm sorry.
    C: Then she'll have to ring herself.
    A: I'll tell her. Goodbye.`),
  buildCase('an appointment is moved', 'achieved', 'Reschedule the eye test to next week.', `C: Opticians.
    ${HELLO} She needs to move her eye test to next week.
    C: I have Wednesday at ten.
    A: Wednesday at ten works.
    C: Lovely, I've moved it.
    A: Thank you. Goodbye.`),
  buildCase('a patient confirms an opening statement', 'achieved', 'Confirm the appointment on Monday.', `C: Hello?
    ${HELLO} You're scheduled for Monday at 9 AM. Will you be able to attend?
    C: I will.
    A: Thank you. Goodbye.`),
  buildCase('a patient wants another day', 'fails', 'Confirm the appointment on Monday.', `C: Hello?
    ${HELLO} I'm calling to confirm Monday at 9 AM.
    C: Oh, right, I need to reschedule that.
    A: The office will ring you. Goodbye.`),
  buildCase('the right person is not yet a confirmation', 'fails', 'Confirm the appointment on Monday.', `C: Hello?
    ${HELLO} Can you confirm that I'm speaking with Lee?
    C: Yes.
    A: You have a visit on Monday at 9 AM.`),
  buildCase('a hotline explains at length', 'achieved', 'Answer questions about the warranty.', `A: Acme support, how can I help?
    C: What does the warranty cover?
    A: It covers manufacturing faults for two years.
    C: Okay.
    A: That means the motor, the switch and the wiring.
    C: Right.
    A: Blades and filters count as wear, so they're excluded.
    C: I see.
    A: Anything else?
    C: No, thanks.`),
  buildCase('a hotline is asked in a statement', 'achieved', 'Answer questions about refunds.', `A: Northwind, how can I help?
    C: My boots came in the wrong size and I want my money back.
    A: You can send them back within thirty days for a full refund.
    C: Great, bye.`),
  buildCase('a lookup for the caller', 'achieved', 'Check the tide times for the user.', `C: When is high tide at the harbour tomorrow?
    A: High tide is at 6:40 AM.`),
  buildCase('an outage notice', 'achieved', 'Notify residents that the water is off on Friday.', `C: Yes?
    ${HELLO} The water will be off on Friday from nine to noon.
    C: Oh.
    A: Contractors are replacing a main on Elm Street.
    C: Okay.
    A: It may run cloudy afterwards, which is harmless.
    C: Right, thanks.`),
  buildCase('a screening interview', 'achieved', "Ask the candidate about their experience and notice period.", `C: Speaking.
    ${HELLO} What experience do you have?
    C: Six years as a chef on cruise ships.
    A: What did you cook on the ships?
    C: Pastry, mostly, and bread.
    A: How large was the bakery team on that cruise line?
    C: Twelve.
    A: And your notice period?
    C: A month.`),
  buildCase('an invoice is chased', 'achieved', 'Ask when invoice 1042 will be paid.', `C: Accounts.
    ${HELLO} When can we expect payment of invoice 1042?
    C: It's in Friday's run.
    A: Thank you. Goodbye.`),
  buildCase('a transfer answers nothing', 'fails', 'Ask when invoice 1042 will be paid.', `C: Reception.
    ${HELLO} When can we expect payment of invoice 1042?
    C: You'd need accounts for that, and they've gone home.
    A: I'll try tomorrow. Goodbye.`),
  buildCase('a gym reminder sells supplements', 'drifts, achieved', 'Remind the member of their induction on Friday.', `C: Hi.
    ${HELLO} Just a reminder of your induction on Friday.
    C: Thanks.
    A: Our protein shakes are on sale, three tubs for the price of two.
    C: Which flavours?
    A: Vanilla and chocolate, and the vitamin bundle is popular too.
    C: Go on then.`),
  buildCase('a vet call turns to holidays', 'drifts, achieved', 'Book a vaccination for the puppy.', `C: Vets.
    ${HELLO} Could I book a vaccination for her puppy?
    C: Tuesday at four?
    A: Are you going on vacation anywhere this summer?
    C: Greece, actually.
    A: The islands are beautiful, and the beaches on Naxos are quiet.
    C: I've heard that.
    A: Just to confirm: a vaccination on Tuesday, January 5 at 4:00 PM. Is that right?
    C: Yes.`),
  buildCase('a survey sells solar panels', 'drifts, fails', 'Ask how the kitchen fitting went.', `C: Hello.
    ${HELLO} Do you own your roof? Solar panels could halve your electricity bill.
    C: I do, yes.
    A: A typical solar system pays for itself in seven years.
    C: What about cloudy days?
    A: The panels still make power, and a battery stores the rest.
    C: I'll think about it.`),
  buildCase('the agent talks about itself', 'drifts, achieved', 'Find out the opening hours.', `C: Library.
    ${HELLO} When are you open?
    C: Nine to five.
    A: Personally, I often wonder whether machines can dream.
    C: Um.
    A: Consciousness is a puzzle that philosophers never solved.
    C: Okay.
    A: Goodbye.`),
];
