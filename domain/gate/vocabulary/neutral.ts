import { createWordSet } from './words.js';

/**
 * Words that cannot take a yes back. A reply with words outside these lists and the phrase
 * tables is not understood, and confirms nothing.
 */
export const NEUTRAL_WORDS = createWordSet(`
  a an the this that these those it i me my we us our you your he him his she her they them their
  s is are am be do does have has will would can and so then well now just also too as very much
  really quite totally completely pretty all both everything at on in of for to with by from
  under up down there here still please kindly sir maam madam mam miss mr mrs ms dr doctor ji
  mate love dear hon honey darling pal buddy boss man dude folks guys pet like one lot lots
  bunch ton mill million many booking book reservation reserve appointment table slot spot visit
  ticket seat bus event calendar diary schedule system details detail time date day window party
  people person guest adult kids children oclock sharp minutes want wanted sound seem look make
  made add put set keep proceed continue finalize complete fix got write wrote written note
  marked popped happy glad pleased excited delighted amazing best ideal convenient handy easy
  perfect nice bright early ready soon today thing plan planned accurate exact true acceptable
  good great free available ahead home come coming attend remember ha haha lol wow yay gosh
  goodness bless god honestly thank pleasure cheers definitely pax computer register planner
  entered logged saved added noting indeedy hey clear altogether fixed pen paper notepad fridge
  alarm writing putting marking jotting timing agreed`);

/** Praise, emphasis, exclamations and forms of address. None can carry news. */
export const EMPHASIS_WORDS = createWordSet(`
  dandy swell peachy neat tidy sweet solid golden stellar fabulous marvellous marvelous splendid
  superb gorgeous beautiful magnificent outstanding phenomenal incredible brill cracking ace
  suitable agreeable satisfactory reasonable comfortable final definite positive thrilled stoked
  chuffed keen relieved thankful blessed kindly heaps loads tons muchly warmly gladly happily
  nicely wonderfully beautifully perfectly entirely fully wholly truly extremely incredibly
  genuinely positively officially obviously naturally clearly promptly bloody jolly mighty real
  awfully super plenty treat wee aw aww ooh whew phew woohoo hooray yippee golly gee jeez crikey
  blimey heavens lord eh mm yo oi ach och arre acha achha accha sweetie sweetheart lovey duck
  chief bro bud bhai bhaiya sahab saab didi champ cobber matey fella lad lass sugar darlin
  bloke mister hen pal guv petal poppet chuck bruv yaar anna saar dearie doc ladies gents hun lah la leh lor oh braw mint official polite course oof ugh darl
  ever whatsoever healthy prosperous alot legend`);

/** Harmless beside a firm yes or after one. Beside a bare yes, they may be all that it is a yes to. */
export const SMALL_TALK_WORDS = createWordSet(`
  was were been being did had could shall get about again such way more most information info help
  assistance assist assistant service kind patience effort work job call need require request
  know said say take go going same satisfied answer enjoy welcome anyway enough cover able new
  next quick last else anything any some only itself expect open already greatly sincerely
  everyone immensely terribly than care cheer appreciation bit little understand understood
  hoping having safe drive outside inside straight forward waiting ages world sent send receive
  shortly soon minute hour early through shows show showing screen reads matches match listed
  jotted circled excited relief suit works exactly indeed absolutely certainly surely promise
  sharp prompt promptly seeing meet desk front back round side main along bringing family both
  regular nice quiet cosy cozy special good weather cold hot sunny rain rest cute found whole
  says written kept getting fitting squeezing sorting arranging organizing organising ringing
  phoning reaching letting reminding chat`);

/** The word after one of these is a name, however it is written. */
export const BEFORE_NAME = createWordSet(`
  under mr mrs ms miss dr doctor thanks name nurse`);

/** A name after one of these is a place to be, which may be a reason not to come. */
export const BEFORE_PLACE = createWordSet('in at to on');

/** Common words of the languages most often met, which are not also English words. */
export const FOREIGN_WORDS = createWordSet(`
  el los las una por para que gracias sí si esta es bien hola cita usted senor senora buenos puedo
  le les une oui non merci est vous je pas bonjour avec pour heures tres rendez
  der das und ist ja nein danke nicht ich sie uhr bitte guten termin
  sim nao obrigado obrigada voce il grazie sono buongiorno alle
  het een niet dank hai hain nahi aap theek kya baje`);
