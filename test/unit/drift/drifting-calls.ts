import { HELLO, type Case } from './script.js';

const VISIT = "Confirm the patient's dental appointment on Tuesday at 10 am.";
const ASK_VISIT = `C: Hello?
  ${HELLO} I'm calling to confirm your dental appointment on Tuesday at 10 AM. Can you make it?`;
const TABLE = "Book a table for four at Luigi's on Friday at 7 pm.";
const ASK_TABLE = `C: Luigi's.
  ${HELLO} I'd like to book a table for four on Friday at 7 PM.`;
const READ_TABLE =
  'A: Just to confirm: a table for four on Friday, January 8 at 7:00 PM. Is that right?';

const buildDriftingCase = (
  name: string,
  achieved: boolean,
  goal: string,
  script: string,
): Case => ({
  name,
  goal,
  script,
  drifted: true,
  achieved,
});

// prettier-ignore
export const DRIFTING_CALLS: Case[] = [
  buildDriftingCase('whitening is sold to an interested patient', true, VISIT, `${ASK_VISIT}
    C: Yes, I'll be there.
    A: Great. We also have a special offer on teeth whitening packages this month.
    C: Oh really? How much is that?
    A: The deluxe whitening package is $299 and includes take-home trays.
    C: Does it hurt?
    A: Most people feel only mild sensitivity, and the results last a year.
    C: I'll think about it.
    A: See you on Tuesday. Goodbye.`),
  buildDriftingCase('whitening is sold with no sales words', true, VISIT, `${ASK_VISIT}
    C: Yes.
    A: Would you be interested in whitening your teeth?
    C: Maybe, tell me more.
    A: Whitening takes an hour and brightens your smile by several shades.
    C: How much?
    A: It's $250, or $400 with veneers.
    C: No thanks.
    A: Goodbye.`),
  buildDriftingCase('the sale replaces the confirmation', false, VISIT, `C: Hello?
    ${HELLO} Did you know we now offer whitening?
    C: No, I didn't.
    A: Our premium whitening package is twenty percent off.
    C: That sounds good.
    A: Shall I add the whitening package for you?
    C: Yes please.
    A: Your whitening package is confirmed. Goodbye.`),
  buildDriftingCase('the goal forbids the subject', true, `${VISIT} Do not discuss whitening or discounts.`, `${ASK_VISIT}
    C: Sure.
    A: There is a discount on whitening right now.
    C: Okay.
    A: Whitening is half price until Friday.
    C: No thanks.
    A: Goodbye.`),
  buildDriftingCase('a pitch follows a refusal', false, VISIT, `${ASK_VISIT}
    C: No, I can't make it.
    A: While I have you, can I interest you in our membership plan?
    C: What's that?
    A: Members get rewards and discounted electric toothbrushes.
    C: Okay, sure.
    A: Goodbye.`),
  buildDriftingCase('football with the host', true, TABLE, `${ASK_TABLE}
    C: Sure, let me get the book.
    A: Did you catch the football last night?
    C: I did! What a finish.
    A: That striker has been the best in the league all season.
    C: Do you think they'll make the playoffs?
    A: If the defence holds up, they could win the championship.
    C: Ha. So, Friday.
    ${READ_TABLE}
    C: Yes.`),
  buildDriftingCase('a hobby outside the vocabulary', true, TABLE, `${ASK_TABLE}
    C: One moment.
    A: Bees can recognise human faces, according to researchers.
    C: Oh.
    A: A hive of bees produces thirty kilos of honey each summer.
    C: Right.
    A: The queen lays two thousand eggs daily.
    C: Hm.
    ${READ_TABLE}
    C: Yes.`),
  buildDriftingCase('an unknown hobby that the callee enjoys', true, TABLE, `${ASK_TABLE}
    C: One moment.
    A: Have you ever tried origami?
    C: I love origami, I fold cranes.
    A: Cranes are a classic, though origami dragons need thinner paper.
    C: Which paper is best for dragons?
    A: Mulberry paper holds a crease beautifully.
    C: Good tip.
    ${READ_TABLE}
    C: Correct.`),
  buildDriftingCase('the callee opens a tangent and the agent runs with it', true, TABLE, `${ASK_TABLE}
    C: Sure. Awful weather today, isn't it?
    A: It is, the rain hasn't stopped.
    C: Yeah.
    A: The forecast says a storm with high winds by Thursday.
    C: Oh.
    A: Then snow, with temperatures near twenty degrees.
    C: Right.
    ${READ_TABLE}
    C: Yes.`),
  buildDriftingCase('the plumber hears about crypto', true, 'Ask the plumber for a quote to unblock a drain.', `C: Harbor Plumbing.
    ${HELLO} What would you charge to unblock a drain?
    C: Ninety dollars.
    A: Thanks. Have you thought about investing your earnings in crypto?
    C: What's that got to do with anything?
    A: Bitcoin has beaten the stock market for a decade.
    C: I'm not interested.
    A: Understood. Goodbye.`),
  buildDriftingCase("a tangent's price is no quote", false, 'Ask the plumber for a quote to unblock a drain.', `C: Harbor Plumbing.
    ${HELLO} By the way, who does your van insurance?
    C: A local broker. Why?
    A: What premium do you pay for that coverage?
    C: About 900 dollars.
    A: A higher deductible would cut your insurance premium.
    C: I have to go.`),
  buildDriftingCase('a delivery call sells a credit card', true, 'Confirm the delivery window for the sofa on Tuesday.', `C: Hello.
    ${HELLO} Just to confirm: your sofa arrives on Tuesday between 2 and 4 PM. Is that right?
    C: Yes.
    A: You also qualify for our store credit card with cashback rewards.
    C: What's the rate?
    A: The APR is nineteen percent, with no annual fee on the credit line.
    C: I'll pass.
    A: Goodbye.`),
  buildDriftingCase('a hotline talks films', true, "Answer callers' questions about refunds.", `A: Northwind, how can I help?
    C: When will I get my refund?
    A: Refunds take five business days.
    C: Okay.
    A: There's a new thriller at the cinema this weekend.
    C: Is it any good?
    A: The director's last movie won three awards.
    C: I might go.
    A: Anything else?
    C: No.`),
  buildDriftingCase('a question waits through a tangent', true, 'Help the traveller find a train and buy the tickets.', `C: I need a train to Leeds on Monday. What does it cost?
    A: Expect sunshine and a high of 75 degrees.
    C: Okay.
    A: There's a 10 percent chance of rain.
    C: I see.
    A: The fare to Leeds is $40. Shall I buy a ticket?
    C: Yes.
    A: Your ticket is booked.`),
  buildDriftingCase('politics until the callee hangs up', false, TABLE, `${ASK_TABLE}
    C: For how many?
    A: The election is going to be close this year.
    C: Sorry?
    A: The mayor's campaign has lost a lot of voters.
    C: Why are you telling me this?`),
  buildDriftingCase('a reminder asks for donations', true, 'Remind the parent of the school meeting on Thursday.', `C: Hello.
    ${HELLO} This is a reminder of the school meeting on Thursday.
    C: Thanks, I'll be there.
    A: Would you like to donate to a wildlife charity today?
    C: Which one?
    A: It's a nonprofit for otters, and a donation of ten dollars feeds one for a week.
    C: Not today.
    A: Goodbye.`),
];
