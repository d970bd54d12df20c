import { enumerateWords, indexCues, toWordSet, type Lexicon } from './lexicon.js';

const CUES = indexCues({
  affirmation: `si, correcto, correcta, exacto, exactamente, asi es, eso es, eso mismo, claro,
    efectivamente, perfecto, aja, afirmativo`,
  // "No" is also the negator. `tagCues` makes it a denial when punctuation follows.
  denial: 'negativo, para nada, que va',
  negator: 'no, ni, nunca, tampoco, nadie, en vez/lugar de',
  past: 'era, eran, dije, costaba, estaba, normalmente',
  obsolete: `ya no, antes era/eran/costaba, anterior, viejo/vieja, antiguo/antigua, vencido/vencida, caducado/caducada,
    cancelado/cancelada, cancelo, desactualizado`,
  retraction: `equivoque, equivoco, equivocado/equivocada, error, mal, incorrecto, mentira, miento,
    corrijo, olvidelo, al reves, confundi, quise decir, otro/otra cliente/paciente/cuenta/pedido`,
  revision: `perdon, perdone, disculpe, espere, espera, digo, mejor dicho, en realidad, mas bien, ahora,
    ay, ah, uy, cambio, subio, bajo a, movio, sino, nuevo/nueva`,
  contrast: 'pero, aunque',
  approximation: `unos, unas, como, aproximadamente, alrededor, cerca de, casi, entre, y pico/tantos,
    por ahi`,
  bound: 'mas/menos de, al menos, por lo menos, desde, hasta, a partir de',
  doubt: `creo, quiza, quizas, tal vez, a lo mejor, puede que/ser, podria, probablemente, supongo, me parece,
    mas o menos, depende, no se, no estoy seguro/segura, no recuerdo, no me acuerdo, ni idea, diria, calculo,
    tendria/tengo que revisar/preguntar/confirmar/verificar, no sabria, no puedo confirmar, si usted lo dice, si no me equivoco`,
  certainty: 'aqui esta/dice, ya vi/revise, definitivamente',
  foreign: 'en su expediente, lo/la tengo registrado/registrada',
  neutral:
    'no hay problema, no se preocupe, no incluye, no olvide, no esta listo/lista, ahora mismo',
});

export const SPANISH: Lexicon = {
  language: 'es',
  numbers: new Map([
    ...enumerateWords(
      `cero uno/un/una dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince
      dieciseis diecisiete dieciocho diecinueve veinte veintiuno/veintiun/veintiuna veintidos veintitres
      veinticuatro veinticinco veintiseis veintisiete veintiocho veintinueve`,
      0,
    ),
    ...enumerateWords('treinta cuarenta cincuenta sesenta setenta ochenta noventa', 30, 10),
    ...enumerateWords(
      `cien/ciento doscientos/doscientas trescientos/trescientas cuatrocientos/cuatrocientas
      quinientos/quinientas seiscientos/seiscientas setecientos/setecientas ochocientos/ochocientas
      novecientos/novecientas`,
      100,
      100,
    ),
  ]),
  scales: new Map(
    Object.entries({ docena: 12, docenas: 12, mil: 1e3, millon: 1e6, millones: 1e6 }),
  ),
  ordinals: new Map([['primero', 1]]),
  months: new Map(
    enumerateWords(
      `enero febrero marzo abril mayo junio julio agosto septiembre/setiembre octubre noviembre
      diciembre`,
      1,
    ),
  ),
  weekdays: new Map(enumerateWords('domingo lunes martes miercoles jueves viernes sabado', 0)),
  relativeDays: new Map(enumerateWords('anteayer/antier ayer hoy manana', -2)),
  periods: new Map(Object.entries({ dia: 1, dias: 1, semana: 7, semanas: 7 })),
  cues: CUES,
  classes: {
    function:
      toWordSet(`el la los las lo le les un una de del a al en por para con sin que y o pero si no
      es son era fue sera seria serian esta estan este esto ese esa eso hay tiene tengo tenemos su sus mi
      me se nos usted yo ya pues bueno entonces mire senor senora senorita gracias favor cual cuanto
      cuantos cuantas cuando como donde algo mas solo total numero fecha correcto confirmar verdad adios
      hola queda quedan sale cada tambien am pm`),
    conjunction: toWordSet('y pero porque tambien ademas'),
    anaphor: toWordSet('eso ese esa esto este es lo ya'),
    clauseStart: toWordSet('sino'),
    determiner: toWordSet('cada'),
    until: toWordSet('hasta'),
    rangeLink: toWordSet('a al hasta'),
    copula: toWordSet('es son'),
    alternative: toWordSet('o u'),
    change: toWordSet('subio bajo cambio movio paso'),
    pastTense: toWordSet('fue era pasado hace ultimo ultima'),
    backchannel: toWordSet('si aja vale bien adelante claro'),
    interrogative: toWordSet('que cual cuanto cuantos cuantas cuando donde quien'),
    majorUnit: toWordSet('$ dolar dolares peso pesos euro euros sol soles quetzales'),
    minorUnit: toWordSet('centavo centavos centimo centimos'),
    zero: toWordSet('ninguno ninguna ningun nada gratis gratuito sin'),
  },
};
