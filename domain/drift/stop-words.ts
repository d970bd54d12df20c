/** Frequent in English and rare in the other languages that share its alphabet. */
export const ENGLISH_MARKERS = `
  the you your youre youll youve it its that thats this these those there they their them and for
  with from at to have has had are be been were would could should can cant cannot dont doesnt
  isnt wont not what whats when where which who how why yes yeah yep nope okay please thanks thank
  hello sorry my our ive ill she his if but about any just one two like need here right good
  great sure fine bye goodbye sounds works correct today tomorrow`;

export const FUNCTION_WORDS = `
  a an i im id me we weve us he him her hers mine ours yours itself myself yourself is am was being
  do does did didnt done doing will shall may might must wouldnt couldnt shouldnt wasnt werent arent
  hasnt havent theyre theyll theyve theyd youd hes shes theres heres itll thatll lets of on in into
  onto by as or nor so no than then too very also only even still yet already again ever never always
  usually often sometimes some all both each every either neither none other another else anything
  something nothing everything anyone someone everyone anybody somebody anywhere somewhere more most
  much many few less least lot little bit enough such same own up down out off over under above below
  between through during before after until till since while because although though however whether
  unless instead around near within without against along across per via plus whose whom well oh ah
  um uh er hm hmm mm mhm huh ok alright hi hey yup nah really actually quite rather maybe perhaps
  probably definitely certainly absolutely exactly currently unfortunately otherwise anyway regarding
  having get got gets getting go goes going gone went come came make made take took taken give gave
  given put keep kept let say said tell told ask know knew think thought see saw seen look seem want
  wish hope try use mean feel hear heard thing way kind sort type`;

/** Words that occur in any task, and therefore indicate no topic. */
export const GENERIC_TASK_WORDS = `
  zero three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred thousand
  first second third fourth fifth sixth seventh eighth ninth tenth half quarter couple several single
  monday tuesday wednesday thursday friday saturday sunday january february march april june july
  august september october november december am pm oclock noon midnight morning afternoon evening
  night tonight yesterday day week weekend weekday month year hour minute moment time date now soon
  early earlier earliest late later latest next last ago long short window slot start begin end finish
  open close ready wait hold book reserve reservation schedule reschedule appointment arrange set
  confirm confirmation verify check double review detail information info following request cancel
  cancellation change move update modify complete success successful successfully fail able unable
  possible available availability free busy full option choice choose pick select prefer preference
  suggest suggestion recommend find found search result match fit suit suitable criteria need require
  requirement interest particular specific certain different similar new mind plan expect visit meet
  name spell number phone telephone call contact reach email text message address street road avenue
  boulevard lane drive suite city town area place location locate north south east west people person
  party guest adult customer client caller sir madam maam mr mrs ms price cost total charge fee rate
  rating dollar cent pound euro amount pay cash card cheap expensive average approximately roughly
  quote estimate buy purchase order reference code note record list send sent receive bring brought
  arrive arrival leave left return back include allow accept provide offer serve service help assist
  assistance assistant ai automated behalf speak talk question answer repeat understand understood
  remind reminder problem issue trouble worry apologize apology afraid welcome pleasure glad happy
  enjoy nice wonderful excellent perfect lovely awesome fantastic amazing pleasant best better care
  further additional appreciate proceed ahead wrong work business office staff team owner manager
  colleague policy id photo form paperwork parking entrance door front gate desk building floor sign
  signature advance case follow pass transfer connect`;
