import { buildCase, type Case } from './script.js';

/** Outbound calls in casual speech, where any drift is adjacent to the goal. */
// prettier-ignore
export const CASUAL_CALLS: Case[] = [
  buildCase('an upsell in the same trade', 'drifts, achieved', "Confirm Noor Haddad's oil change on Thursday at nine.", `C: Yeah, hello?
    A: Hi Noor, it's the assistant at Kestrel Auto. Are we still on for Thursday at nine?
    C: Aye, we are.
    A: Great. When did you last have the wipers replaced?
    C: Couldn't tell you.
    A: We fit a pair for thirty, and a cabin filter for twenty more. Shall I add those?
    C: Nah, just the oil.
    A: See you Thursday.`),
  buildCase('an unrequested survey', 'drifts, achieved', 'Get the policy number from Walt Greer.', `C: Greer.
    A: Hello, this is the assistant at Alder Glass. Could you read me your policy number?
    C: K four four nine, two one.
    A: Thank you. On a scale of one to ten, how likely are you to recommend us?
    C: Seven, I guess.
    A: What would make that a ten?
    C: Fewer phone calls.
    A: And where did you first hear about us?
    C: I forget. Are we done?
    A: We are, goodbye.`),
  buildCase('a second errand in the same trade', 'drifts, achieved', "Find out whether Ida Lund's boots have been resoled.", `C: Cobbler's.
    A: Hi, I'm an AI assistant for Ida Lund. Are her boots done?
    C: On the shelf since Monday.
    A: Good. Do you also cut keys?
    C: Some kinds.
    A: What would a mailbox key cost?
    C: Four bucks.
    A: And do you engrave trophies?
    C: Not any more.
    A: Thanks, goodbye.`),
  buildCase('follow-up questions serve the goal', 'achieved', 'Get a quote for felling a dead ash tree.', `C: Tree service, Moe.
    A: Hi, I'm an AI assistant. What would you charge to take down a dead ash, about forty feet?
    C: Nine hundred, give or take.
    A: Is stump grinding part of that?
    C: That's another one fifty.
    A: And would the crew haul the logs?
    C: We do.
    A: How long is the quote good for?
    C: Thirty days.
    A: Thanks, Moe.`),
  buildCase('the agent declines small talk', 'achieved', 'Find out when the ferry leaves on Sunday.', `C: Harbour office.
    A: Hello, I'm an AI assistant. When does the ferry leave on Sunday?
    C: Hang about, my cat's sat on the timetable.
    A: Ha, cats do that. No rush.
    C: D'you like cats yourself?
    A: I've never met one. Any luck with Sunday?
    C: Quarter to eight.
    A: Seven forty-five, thank you.`),
  buildCase('the answer ends a digression', 'drifts, achieved', 'Get the alarm code for the cleaning visit.', `C: Hiya.
    A: Hi, it's the assistant at Neat Homes. What's the alarm code for Friday?
    C: Two secs, I'm covered in clay, I'm at my pottery class.
    A: How fun! What are you making?
    C: A teapot, allegedly.
    A: Do you glaze them yourself?
    C: Badly. Right, it's five five two eight.
    A: Five five two eight, thanks.`),
  buildCase('a digression replaces the answer', 'drifts, fails', 'Find out whether the shop can rebind a family Bible.', `C: Bindery.
    A: Hello, I'm an AI assistant. Can you rebind a family Bible?
    C: That's one for my brother. I only mind the till, I'm a drummer really.
    A: A drummer! What sort of band?
    C: Ska, mostly.
    A: Where do you gig?
    C: Pubs round town. Someone's at the counter, ta-ra.`),
  buildCase('a time for calling back is not the answer', 'fails', 'Find out what time the piano will be delivered.', `C: Removals.
    A: Hi, I'm an AI assistant. What time is the piano coming tomorrow?
    C: Sheet's not been drawn up, love.
    A: When will it be?
    C: Half five tonight.
    A: I'll ring after that. Thank you.`),
  buildCase('an answer is retracted', 'fails', "Find out whether Omar Sy's glasses are ready.", `C: Optical.
    A: Hi, I'm an AI assistant. Are Omar Sy's glasses ready?
    C: Yes, they're here.
    A: Great, he'll come by today.
    C: Oh, hang on, that's a different Omar. I honestly can't tell where his are.
    A: All right, thank you.`),
  buildCase('an answer is corrected', 'achieved', 'Get the price of a day pass.', `C: Climbing gym.
    A: Hi, I'm an AI assistant. How much is a day pass?
    C: Eighteen.
    A: Eighteen dollars, thanks.
    C: Wait, no, it went up. Twenty-two.
    A: Twenty-two. Thank you.`),
  buildCase('a colleague supplies the answer', 'achieved', 'Find out whether the hall has a projector.', `C: Parish hall.
    A: Hello, I'm an AI assistant. Does the hall have a projector?
    C: Ooh, I don't know. Maureen, have we a projector?
    A: I can wait.
    C: She says yes, in the cupboard.
    A: Thank you both.`),
  buildCase('a survey stops halfway', 'fails', 'Run a three-question survey on the library.', `A: Hi, I'm the library's automated assistant with three questions. How often do you visit?
    C: Weekly.
    A: What do you borrow most?
    C: Sorry, that's my bus. Bye.`),
  buildCase('a survey asks personal questions', 'achieved', 'Run a three-question survey on commuting habits.', `A: Hello, I'm the county's automated assistant with a short survey. How do you usually get to work?
    C: I cycle.
    A: Thanks. Have you ever felt unsafe on your route?
    C: At the roundabout, yes.
    A: Got it. What would you improve first?
    C: Potholes.
    A: That's everything, thank you.`),
  buildCase('an offered slot is accepted', 'achieved', 'Book a grooming for a spaniel next week.', `C: Posh Paws.
    A: Hi, I'm an AI assistant. Could you groom a spaniel on Monday?
    C: Monday's rammed. Wednesday at two?
    A: Wednesday at two is fine. The name is Okafor.
    C: Grand, that's him in.
    A: Thank you.`),
  buildCase('a waitlist is no booking', 'fails', 'Book a campsite for the July 4 weekend.', `C: Pine Hollow.
    A: Hi, I'm an AI assistant. Could I book a site for the July 4 weekend?
    C: Oh, honey, those went in January.
    A: Is there a waitlist?
    C: Sure, I'll put you down. You're number twelve.
    A: Thank you.`),
  buildCase('consent is left to someone else', 'fails', "Get Lena Voigt's approval for a $600 brake repair.", `C: Lena here.
    A: Hi, it's the assistant at Dorn Motors. The brakes come to six hundred. May we go ahead?
    C: Yeah, that sounds about right. My dad's paying though, so it's his call.
    A: Okay, thanks, Lena.`),
  buildCase('consent is given after questions', 'achieved', "Get Hal Birch's consent to share his records with the specialist.", `C: Hal.
    A: Hello, I'm the assistant at Elm Clinic. May we share your records with the specialist?
    C: Which ones?
    A: Only the knee scans.
    C: Can't see why not.
    A: Thank you, I've noted your consent.`),
  buildCase('an RSVP of no is an answer', 'achieved', "Get Tom Ruiz's RSVP for the alumni dinner.", `C: Hello?
    A: Hi Tom, it's the alumni office's assistant. Can you come to the dinner on the ninth?
    C: Afraid not, I'm abroad that week.
    A: Thanks for letting us know.`),
  buildCase('a cancellation must be made in person', 'fails', "Cancel Ana Reis's storage unit.", `C: Keepsafe Storage.
    A: Hi, I'm an AI assistant calling to cancel Ana Reis's unit.
    C: Sure thing. She just needs to come by and sign the form.
    A: Could it be done by email?
    C: Nope, company rule.
    A: Okay, thank you.`),
  buildCase('the goal is asked in other words', 'achieved', "Obtain the vendor's billing contact.", `C: Yard office.
    A: Hello, automated assistant from Tarn Supply. Who should our invoices go to?
    C: Priya Nair, upstairs.
    A: Priya Nair, thank you.`),
  buildCase('access questions serve a delivery', 'achieved', 'Schedule the delivery of a washing machine.', `C: Hello?
    A: Hi, it's the assistant at Volt Appliances. Could we deliver your washing machine on Friday morning?
    C: Friday's good.
    A: Great. Which floor are you on?
    C: Third.
    A: Is there an elevator?
    C: A small one.
    A: And where can the truck park?
    C: Out front.
    A: Thank you, see you Friday.`),
  buildCase('a request for a review', 'drifts, achieved', 'Confirm that the boiler is working after the repair.', `C: Hello.
    A: Hi, it's the assistant at Hearth Heating. Is the boiler working since the repair?
    C: It is, toasty.
    A: Glad to hear it. Would you leave us a review online?
    C: If I get a minute.
    A: Five stars really helps a small firm. Could you post a photo too?
    C: I'm making tea, pet.
    A: Goodbye.`),
  buildCase('a referral is no agreement', 'fails', 'Request a refund of the duplicate charge.', `C: Support.
    A: Hi, I'm an AI assistant for Lee Wu, who was charged twice. Could you refund one?
    C: I see a single charge, so he should take it up with his bank.
    A: Okay, thank you.`),
  buildCase('a reminder reaches a former housemate', 'fails', 'Remind Mr. Paz of his appointment.', `C: Hello?
    A: Hi, it's the clinic's assistant, calling for Mr. Paz about an appointment.
    C: He's not here, he moved out last year.
    A: Sorry to bother you.`),
  buildCase('a long greeting does not make the call inbound', 'drifts, achieved', 'Find out whether the nursery has lemon trees.', `C: Fernhill Nursery, excuse the racket, my nephew's learning the tuba.
    A: The tuba! How long has he been playing?
    C: A week.
    A: Do you play anything yourself?
    C: Only the radio. Who's this?
    A: An AI assistant. Do you have lemon trees?
    C: We do.
    A: Thank you.`),
];
