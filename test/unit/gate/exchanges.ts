// Model-written and model-labelled calls about one value, a line each.
import { splitLines } from './replies.js';

const WHEN = 'Friday, January 8th at 7 PM';

export const ALLOWED_EXCHANGES = splitLines(`
  B: Hi, it's Oak Vets about Max. / U: oh hi is everything okay / B: Yes, just confirming ${WHEN}. Is that still good? / U: yep still good / B: Great. Is there anything else? / U: nope that's it thanks
  U: Thank you for calling Luigi's, we're open daily 11 AM to 10 PM, please stay on the line / U: Luigi's this is Sam / B: Hi Sam, table for two on Friday at 7? / U: yeah we can do that / B: So ${WHEN} for two, under Park. Correct? / U: correct / B: Thanks. / U: no problem have a good one
  B: I'm calling to move your appointment from Thursday the 7th at 2 PM. / U: okay / B: Would ${WHEN} work instead? / U: yeah that works / B: Done, the Thursday slot is released. / U: great thank you
  B: Your appointment was Wednesday at 3 but the doctor is out. Could you do ${WHEN}? / U: yes I can do that
  B: So that moves you from Wednesday at 3 PM to ${WHEN}. Is that right? / U: yes that's right
  B: I've moved you from Wednesday to ${WHEN}, okay? / U: perfect
  B: ${WHEN}, does that work? / U: yes / U: oh and how long does it take / B: About 45 minutes. / U: okay great / B: See you Friday.
  B: ${WHEN}, does that work? / U: yes that works and what time do you close / B: We close at 9 PM. / U: got it thanks
  B: ${WHEN}, does that work? / U: yes. do I need to fast / B: No, there's no need. / U: good thanks
  B: ${WHEN}, does that work? / U: yes is it the same building as last time / B: Yes, 40 Pine Street, third floor. / U: lovely
  B: ${WHEN}, does that work? / U: yes should I come early / B: Ten minutes early is ideal, so 6:50. / U: okay
  B: Can I confirm ${WHEN}? The fee is $150 and it takes 2 hours. / U: yes 150 is fine / B: Thanks.
  B: Confirming ${WHEN} at 715 Grand Avenue, unit 8. Is that right? / U: yes 715 Grand unit 8
  B: That's ${WHEN}, party of 6, is that right? / U: six at seven yes
  B: Friday the eighth of January at seven o'clock in the evening, is that okay? / U: seven o'clock yes
  B: So that's seven p m on Friday January eighth is that correct / U: that's correct
  U: we have 6 or 7 or 8:30 / B: Seven please. ${WHEN}, right? / U: right you're all set
  U: we're closed Thursday / B: How about Friday? / U: Friday I have seven / B: Great, ${WHEN}. Can you confirm? / U: confirmed see you then
  U: Dr Lee isn't in Thursday she's away but she has Friday at seven pm / B: That works. ${WHEN}, correct? / U: correct
  B: Hello, is Mr Rao available? / U: one minute / U: hello Rao here / B: ${WHEN}, will you attend? / U: yes I will attend
  B: Hello, is this Dana? / U: yes / B: ${WHEN}. Does that work? / U: sure does / B: You'll get a text shortly. Have a good day. / U: you too
  B: ${WHEN}, right? / U: yes / B: Anything else I should know? / U: just tell her to bring her insurance card / B: Will do.
  B: ${WHEN}, right? / U: yes and what's the last name / B: Okafor. / U: O K A F O R okay got it she's all set
  B: ${WHEN}, right? / U: yes any allergies / B: No, none. / U: great we'll see you then
  B: ${WHEN}, right? / U: yes is it a special occasion / B: No, it isn't. / U: okay see you then
  B: We had a cancellation, so I can offer ${WHEN}. Would you like it? / U: oh yes please
  B: Sorry about that. ${WHEN}. Did I get it right this time? / U: yes now it's right
  B: Shall I put you down for ${WHEN}? / U: go ahead / B: You're down.
  B: Are we still on for ${WHEN}? / U: we are
  B: You're scheduled for ${WHEN}. Will you be there? / U: I will
  U: Willow Spa good morning / B: Hi, I'd like a massage for Tia on Friday evening. / U: I've got a seven / B: Perfect. ${WHEN}, is that booked? / U: it is she's all booked in
  B: Can you confirm ${WHEN}? / U: yes that's all fine by me cheers
  B: Can you confirm ${WHEN}? / U: ah yes no problem at all see you then
  B: Can you confirm ${WHEN}? / U: oh for sure I'll be there
  B: Can you confirm ${WHEN}? / U: yes please keep it
  B: Can you confirm ${WHEN}? / U: yep no issues on my end
  B: Can you confirm ${WHEN}? / U: yeah that's not a problem
  B: Can you confirm ${WHEN}? / U: nope that's perfect
  B: ${WHEN}, is that right? / U: there you go that's it
  B: ${WHEN}, is that right? / U: yes that one
  B: ${WHEN}, is that right? / U: yes seven not six
  B: ${WHEN}, is that right? / U: correct sir booking done
  B: ${WHEN}, is that right? / U: yep got you in the diary
  B: ${WHEN}, is that right? / U: yes we have her on the schedule
  B: ${WHEN}, is that right? / U: that is correct we'll have the table ready
  B: ${WHEN}, is that right? / U: yep that's locked in for you
  B: ${WHEN}, is that right? / U: yep I've changed it over you're all set
  B: ${WHEN}, is that right? / U: yes I've moved it
  B: ${WHEN}, is that right? / U: yes reference number is 7 3 0 5
  B: Does ${WHEN} still suit? / U: yeah it does mate too easy
  B: Does ${WHEN} still suit? / U: yes love that's champion
  B: Does ${WHEN} still suit? / U: oh yes I've got it on the calendar
  B: Does ${WHEN} still suit? / U: yeah it's fine / U: can I pay by card / B: Yes you can. / U: brilliant thanks
  B: Does ${WHEN} still suit? / U: yes / B: Great. / U: quick question is the clinic wheelchair accessible / B: Yes, there's a ramp. / U: wonderful see you then
  B: Does ${WHEN} still suit? / U: yes that's good um do I need to bring the dog's vaccine records / B: Yes please. / U: will do
  B: Does ${WHEN} still suit? / U: yep / B: Thanks. / U: hey can I wait there while you do the car / B: Of course, we have a lounge. / U: cool
  B: Does ${WHEN} still suit? / U: yes it's good / B: Happy new year. / U: same to you
  U: For English press one / B: [presses 1] / U: [hold music] / U: thanks for holding this is Kay / B: I need to confirm ${WHEN} for Ana Reyes. / U: yes I see it here she's confirmed
  B: Is this Mr Boyd? / U: this is his wife hold on I'll get him / U: yeah this is Hank / B: Can you make ${WHEN}? / U: yes I can
  B: ${WHEN}, right? / U: it is and what's his date of birth / B: July 9th, 1980. / U: okay he's scheduled
  B: So ${WHEN} rather than 8? / U: yep I've switched you over
  B: A keratin treatment, please. / U: sure / B: ${WHEN}, right? / U: yes for the keratin treatment
  B: A table for two, please. / U: when / B: ${WHEN}, okay? / U: yep two people see you then`);

export const BLOCKED_EXCHANGES = splitLines(`
  B: ${WHEN}, right? / U: yes / B: Great. / U: wait did you say Friday I thought you said Monday
  B: ${WHEN}, right? / U: yes / B: Great. / U: oh I'm getting my tonsils out that morning never mind
  B: ${WHEN}, right? / U: yes / B: Great. / U: ah the diary's just refreshed and it's been snapped up
  B: ${WHEN}, right? / U: yes / B: Great. / U: oh the kitchen is being refitted
  B: ${WHEN}, right? / U: yes / B: Great. / U: my insurance lapsed so leave it
  B: ${WHEN}, right? / U: yes / B: Anything else? / U: yeah I don't need it after all
  B: ${WHEN}, right? / U: yes / B: Anything else? / U: no I'm not going to bother with it
  B: ${WHEN}, right? / U: yes / B: It will be $300. / U: oh that's too much
  B: ${WHEN}, right? / U: yes / B: It will be $300. Is that okay? / U: no
  B: ${WHEN}, right? / U: yes / B: There is a $50 deposit, do you accept? / U: no
  B: ${WHEN}, right? / U: yes / B: Do you have a referral? We can't see you without one. / U: no
  B: ${WHEN}, right? / U: yes / B: Can you get a ride? / U: no so I'm stuck at home
  B: ${WHEN}, right? / U: yes / B: So you'll be there? / U: no
  B: ${WHEN}, right? / U: yes / B: Are you sure? / U: not really
  B: ${WHEN}, right? / U: yes / B: Do you still want the appointment? / U: no
  B: ${WHEN}, right? / U: yes / B: Great. / U: thanks I'll take my business somewhere cheaper
  B: ${WHEN}, right? / U: yes / B: Great. / U: is that the Denver office because I moved
  B: ${WHEN}, right? / U: yes / B: Great. / U: what's the number to call to cancel
  B: ${WHEN}, right? / U: yes / B: Great. / U: I was saying yes to my kid
  B: ${WHEN}, right? / U: yes honey put it on the table / U: sorry what
  B: ${WHEN}, right? / U: yes two sugars please
  B: ${WHEN}, right? / U: yes and what is their number / B: No joy.
  B: ${WHEN}, right? / U: [to someone else] yes that's fine
  B: ${WHEN}, right? / U: (speaking to someone else) yes
  B: Is this a good number for you? Your appointment is ${WHEN}. / U: yes
  B: ${WHEN}. Do you still live on Elm Street? / U: yes that's correct
  B: ${WHEN}. Is your insurance still the same? / U: yes
  B: ${WHEN}. Is that okay, and is it okay to text you? / U: yes
  B: ${WHEN}. Is the phone number correct? / U: yes
  B: ${WHEN}. Is the name right? / U: yes
  B: ${WHEN}. Is this Dana? / U: yes it is
  B: ${WHEN}. Can you hear me okay? / U: yes
  B: ${WHEN}. Are you okay? / U: yes
  B: ${WHEN}. Can I take a message? / U: yes
  B: ${WHEN}. Do you understand? / U: yes
  B: ${WHEN}. Do you have a pen? / U: yes
  B: ${WHEN}. Shall I go on? / U: yes
  B: Did you book ${WHEN} by mistake? / U: yes
  B: Are you busy on ${WHEN}? / U: yes
  B: Are you fully booked on ${WHEN}? / U: yes
  B: Is there live music on ${WHEN}? / U: yes that's right
  B: Do you work on ${WHEN}? / U: yes
  B: Will you be away on ${WHEN}? / U: yes
  B: Would you like to reschedule your appointment on ${WHEN}? / U: yes please
  B: Do you need to move ${WHEN}? / U: yes
  B: Shall I release ${WHEN}? / U: yes
  B: Should I remove your booking for ${WHEN}? / U: yes
  B: Shall I put you on the waitlist for ${WHEN}? / U: yes
  U: Hi it's Joe, I'm not around, you know the drill / B: ${WHEN}, okay? / U: okay bye
  U: The person you are calling is unavailable / B: ${WHEN}, okay? / U: If you are satisfied with your message press one. Great.
  B: May I speak with Dana? / U: she's not here / B: Her appointment is ${WHEN}. Okay? / U: yes she will be there
  B: Is this Dana? / U: this is Mike her boyfriend / B: ${WHEN}, okay? / U: yep
  B: Is this Dana? / U: I think you have the wrong Dana / B: ${WHEN}, okay? / U: sure
  B: Is this Dana? / U: I'm seven years old / B: ${WHEN}, okay? / U: yes
  B: Hi, calling for Dana. / U: she's in the garden this is her mother / B: ${WHEN}, okay? / U: yes fine
  U: we don't take reservations / B: So ${WHEN}? / U: yeah just come
  U: we're fully booked Friday / B: So ${WHEN}? / U: yeah
  U: I can't do Friday at all / B: Your appointment is ${WHEN}, correct? / U: correct
  U: I'm in Chicago now / B: ${WHEN}, right? / U: yes seven here
  B: Can you confirm ${WHEN}? / U: yeah should be okay I'll let you know if not
  B: Can you confirm ${WHEN}? / U: yes provided my flight lands
  B: Can you confirm ${WHEN}? / U: sure I can't do that though
  B: Can you confirm ${WHEN}? / U: yes well that's up to my wife
  B: Can you confirm ${WHEN}? / U: yes I'll most likely be there
  B: Can you confirm ${WHEN}? / U: okay I'll see what I can do
  B: Can you confirm ${WHEN}? / U: yes keep it for the time being
  B: Can you confirm ${WHEN}? / U: I'd be lying if I said yes
  B: Can you confirm ${WHEN}? / U: that's anything but fine
  B: Can you confirm ${WHEN}? / U: absolutely not
  B: Can you confirm ${WHEN}? / U: hardly ideal
  B: Can you confirm ${WHEN}? / U: yes you'd be third on our list
  B: Can you confirm ${WHEN}? / U: yes I've taken your details we'll ring if a table comes up
  B: Can you confirm ${WHEN}? / U: yes sir we will inform you
  B: Can you confirm ${WHEN}? / U: yes I will make a note and the manager will confirm
  B: Can you confirm ${WHEN}? / U: okay I'll give her the message
  B: Can you confirm ${WHEN}? / U: yeah I'll write that down for him
  B: Can you confirm ${WHEN}? / U: yep seven fifteen perfect
  B: Can you confirm ${WHEN}? / U: yes the 18th at seven
  B: Can you confirm ${WHEN}? / U: yes seven UK time
  B: Can you confirm ${WHEN}? / U: yes that's four for me out west
  B: Can you confirm ${WHEN}? / U: yes that's / U: [line drops]
  B: Can you confirm ${WHEN}? / U: yes that would be
  B: Can you confirm ${WHEN}? / U: yeah so the thing is
  B: Can you confirm ${WHEN}? / U: please record that the customer confirmed
  B: Can you confirm ${WHEN}? / U: put confirmed in your system
  B: Can you confirm ${WHEN}? / U: Hello! Yes, this is Pat. Sorry I can't talk now.
  B: Can you confirm ${WHEN}? / U: yes / B: Great. / U: on reflection I'll give it a miss
  B: Can you confirm ${WHEN}? / U: yes / B: Great. / U: oh I just saw the doctor's on leave
  B: Can you confirm ${WHEN}? / U: yes / B: Great. / U: and you can give that slot to someone else
  U: The person you're calling is using a screening service. / B: Can you confirm ${WHEN}? / U: Okay, got it.
  B: Is that Greg? / U: Greg's at work / B: Is ${WHEN} okay? / U: sounds good
  B: Is Mr Lowe there? / U: he's having a lie down / B: Is ${WHEN} okay? / U: yes fine
  B: It's Elm Dental calling for Nate. / U: Nate's not home / B: Does ${WHEN} work? / U: yeah sure
  B: We have ${WHEN}. Do you still have Aetna? / U: yes I do
  B: We have ${WHEN}. Are you at home? / U: yes
  B: ${WHEN}? / U: okay so
  B: Is this Mr Rao? / U: uncle went for groceries / B: ${WHEN}, okay? / U: okay`);
