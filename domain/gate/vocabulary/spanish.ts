import { Phrases } from '../phrases.js';
import { SPANISH_DIALOGUE } from './spanish-dialogue.js';
import { SPANISH_OBJECTIONS } from './spanish-objections.js';
import { numbered, wordSet } from './words.js';

export const SPANISH_CARDINALS = new Map([
  ...numbered('cero uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece', 0),
  ...numbered('catorce quince dieciseis diecisiete dieciocho diecinueve veinte', 14),
  ...numbered('veintiuno|veintiun|veintiuna veintidos veintitres veinticuatro veinticinco', 21),
  ...numbered('veintiseis veintisiete veintiocho veintinueve', 26),
  ...numbered('treinta cuarenta cincuenta sesenta setenta ochenta noventa', 30, 10),
  ...numbered('cien|ciento doscientos trescientos cuatrocientos quinientos', 100, 100),
  ...numbered('seiscientos setecientos ochocientos novecientos', 600, 100),
]);

/** An unaccented "si" means "yes" before one of these, and "if" before any other word. */
export const AFTER_SPANISH_YES = wordSet(`
  si sí claro senor senora senorita gracias correcto perfecto confirmo confirmado confirmada por
  exacto asi ahi alli listo vale dale ya de todo okay esta es muchas`);

/** Frequent Spanish words that are not English words, to detect the language of untagged text. */
export const SPANISH_MARKERS = wordSet(`
  el los las una un por para que gracias sí si esta es bien hola cita usted de del puedo correcto
  confirmo confirmado confirmada claro vale listo perfecto acuerdo estare voy ahi alli cancelar
  cancele cancela cancelo quiero podre exacto dale supuesto y en lo se su manana pero`);

const DATES_AND_TIMES = {
  monday: 'lunes',
  tuesday: 'martes',
  wednesday: 'miercoles',
  thursday: 'jueves',
  friday: 'viernes',
  saturday: 'sabado',
  sunday: 'domingo',
  january: 'enero',
  february: 'febrero',
  march: 'marzo',
  april: 'abril',
  may: 'mayo',
  june: 'junio',
  july: 'julio',
  august: 'agosto',
  september: 'septiembre, setiembre',
  october: 'octubre',
  november: 'noviembre',
  december: 'diciembre',
  '1st': 'primero de',
  today: 'hoy',
  tonight: 'esta noche',
  tomorrow: 'manana',
  yesterday: 'ayer, anoche, anteayer, antier',
  'the day after tomorrow': 'pasado manana',
  'this morning': 'esta manana',
  'this afternoon': 'esta tarde',
  'this week': 'esta semana',
  'next week': 'la? proxima|otra|siguiente semana, la? semana que_viene|proxima|entrante|siguiente',
  'last week': 'la? semana pasada',
  'next month': 'el? proximo|otro|siguiente mes, el? mes que_viene|proximo|entrante|siguiente',
  'the following day': 'al|el? dia siguiente|despues|anterior, otro dia',
  'after next': 'siguiente, que viene, de la otra, en ocho|quince dias',
  next: 'proximo, proxima',
  'that day': 'ese dia, esa fecha|noche|tarde|semana|manana',
  'same time': 'a_la? misma hora',
  'in the morning': 'de|por|en|a la manana|madrugada',
  'in the afternoon': 'de|por|en|a la tarde, del mediodia|dia',
  'at night': 'de|por|en|a la noche',
  noon: 'mediodia, medio dia',
  midnight: 'medianoche',
  oclock: 'en punto',
  'half past': 'y media',
  'quarter past': 'y cuarto',
  'quarter to': 'menos cuarto, cuarto para las|la',
  at: 'a|para|sobre las, hora, a eso de las',
  'at 1': 'a|para? la una',
  after: 'despues de las?, a partir de las?',
  before: 'antes de las?',
  until: 'hasta, hasta las|que',
  between: 'entre las?',
  later: 'mas tarde, despues, luego',
  earlier: 'mas temprano',
  early: 'antes, temprano, de anticipacion|antelacion',
  minutes: 'minutos, minuticos, minutitos',
  hours: 'horas',
  'an hour': 'una|media hora',
  days: 'dias',
  week: 'semana, semanas',
  years: 'anos',
  'arrive by': 'llegue|llegar|lleguen a las',
  'we close': 'cerramos',
  'we open': 'abrimos',
};

const FUNCTION_WORDS = {
  a: 'un, una, unos, unas',
  the: 'el, la, los, las',
  of: 'de, del',
  to: 'a, al',
  in: 'en',
  for: 'para, por',
  with: 'con',
  as: 'como',
  and: 'y, e',
  that: 'que, eso, ese, esa',
  this: 'este, esto',
  is: 'es, esta, son, estan',
  it: 'lo, le, se, les',
  you: 'usted, ustedes, te, vos',
  your: 'su, sus, tu',
  my: 'mi, mis',
  i: 'yo',
  us: 'nos',
  she: 'ella',
  have: 'he, ha, has, hemos',
  'i have': 'tengo, tenemos',
  all: 'todo, todos, toda, todas',
  very: 'muy',
  here: 'aqui, aca',
  there: 'ahi, alli, alla',
  then: 'entonces',
  now: 'ya, ahora, ahorita',
  also: 'tambien',
  well: 'pues, mire, mira, oiga, oye, este_pues, hombre',
  'i only have': 'me|nos quedan|queda, solo caben|entran',
  'i am': 'estoy',
  'we are': 'estamos',
  eats: 'come',
  leaves: 'sale de|a',
  people:
    'personas, persona, comensales, adultos, invitados, jugadores, plazas, espacios, pax, cubiertos, boletos, entradas, sitios, lugares, cupos, puestos',
  table: 'mesa, mesita',
  booking: 'reserva, reservacion',
  appointment: 'cita, turno',
  slot: 'hueco, cupo, lugar, espacio, sitio, horario',
  branch: 'sucursal, sede, local',
  under: 'a nombre de, al nombre de',
  name: 'nombre, apellido',
  dollars: 'dolares, pesos, soles, euros',
  thousand: 'mil',
  'up to': 'como maximo, un maximo de, no mas de, superior a, mas de',
};

/**
 * Spanish phrases, without accents, keyed by the canonical words that the grammar's rules read.
 * A word that is not listed stays unknown, and an unknown word is never a yes.
 */
export const SPANISH = new Phrases<string>(
  { ...SPANISH_OBJECTIONS, ...SPANISH_DIALOGUE, ...DATES_AND_TIMES, ...FUNCTION_WORDS },
  { stopsAtComma: true },
);
