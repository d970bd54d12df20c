/** Refusals, hedges, conditions and emergencies, keyed by their canonical words. */
export const SPANISH_OBJECTIONS = {
  no: 'no, nop, nel, para nada, que va, ni hablar, de ninguna manera',
  never: 'nunca, jamas, tampoco, ni',
  nothing: 'nada, ninguno, ninguna, ningun',
  nobody: 'nadie',
  without: 'sin',
  'i can not make it': `no se puede, no puedo|podemos|puede|podre|podremos|podra|pueden, no voy|vamos|va a poder|ir,
    no ire|asistire|voy|llego, no me|nos sirve|conviene|va|viene|queda|funciona|da`,
  'i do not have': 'no tengo|tenemos|hay|queda|quedan',
  'we do not offer':
    'no hacemos|damos|tomamos|ofrecemos|manejamos|atendemos|trabajamos|aceptamos|abrimos',
  'no longer': 'ya no, dejamos de',
  full: 'lleno, llena, llenos, completo, completos, a tope, agotado, copado',
  taken: 'ocupado, ocupada, cogido, cogida, tomado, pillado',
  closed: 'cerrado, cerrada, cerrados',
  impossible: 'imposible',
  wrong: 'incorrecto, mal, equivocado, equivocada, error, me equivoque',
  cancel:
    'cancelar, cancele, cancela, cancelo, cancelen, cancelela, cancelelo, cancelarla, cancelarlo, anular, anule, anula, dar de baja, olvidelo, olvidate, olvidalo',
  cancelled: 'cancelado, cancelada, anulado, anulada, dado|dada de baja',
  cancellation: 'cancelacion, anulacion',
  waitlist:
    'lista de espera, suplente, en espera|lista|cola, si alguien cancela|falla, si se libera|desocupa, orden de llegada',
  maybe: `quizas, quiza, tal vez, a lo mejor, puede ser|que, capaz, de pronto, igual, probablemente, posiblemente,
    seguramente, ojala, en principio, en teoria, por ahora, de momento, ya veremos, vamos a ver, si dios quiere,
    mas o menos, casi, deberia`,
  'i think': 'creo, supongo, me imagino, espero que, me parece que',
  'i do not know':
    'no lo se, no se si|todavia|aun, no estoy seguro|segura, no le|te? aseguro|prometo|garantizo',
  'i will try': 'intentare, tratare, voy a intentar|tratar, lo intento',
  'have to check':
    'tengo|tendria|hay que ver|consultar|revisar|preguntar|confirmar|mirar|checar, falta ver|confirmar|que',
  'call you back':
    'le|lo|la|te llamo|llamamos|llaman|llamaran|aviso|avisamos|avisan|avisaremos|marco|confirmaran|confirman',
  tentative: 'provisional, tentativo, tentativa, tentativamente, pendiente, por confirmar',
  request: 'solicitud, solicitudes, peticion, recado',
  deposit: 'anticipo, deposito, sena, senal, adelanto, abono, depositen, por adelantado',
  approval: 'autorizacion, aprobacion, autorice, apruebe, visto bueno',
  'as long as':
    'siempre y cuando, siempre que, con tal de, a condicion de, sujeto|sujeta|condicionado|condicionada a|al, en cuanto, una vez que, depende',
  unless: 'a menos que, a no ser que, salvo que?',
  if: 'si',
  when: 'cuando',
  but: 'pero, aunque, sino, sin embargo, lo unico, eso sí, solo|nomas|nada_mas que, lo que pasa',
  or: 'o',
  only: 'solo, solamente, unicamente, nomas, nada|na|no mas',
  instead: 'en vez|lugar de, en su lugar, en cambio, mejor, mas bien',
  another: 'otro, otra, otros, otras',
  change:
    'cambiar, cambie, cambio, cambiarla, cambiarlo, mover, movi, reprogramar, reagendar, aplazar',
  sorry:
    'perdon, perdone, perdona, disculpe, disculpa, lo siento, que pena, lamentablemente, desafortunadamente',
  'hold on':
    'espere, espera, espereme, un momento|momentito|momentico|segundo|segundito, a ver, dejeme|dejame ver|revisar|mirar|checar, permitame',
  pardon:
    'mande, como dice|dijo, repita, repitame, puede repetir, no le|lo|la? oigo|escucho|entiendo|entendi',
  'i can hear you': 'le|lo|la|te oigo|escucho',
  'i see': 'entiendo, entendido, le he entendido, ya veo',
  'who is this': 'quien habla|llama|es, de parte de quien',
  'wrong number':
    'numero equivocado, se equivoco, no vive aqui, soy su|la|el vecina|vecino|hermana|hermano|esposa|esposo|hija|hijo|mama|madre|padre|empleada',
  'he is not here': 'no se encuentra, no esta en casa, no esta aqui, salio',
  'i will tell him': 'yo le digo|aviso, le dire, le paso el recado|mensaje',
  voicemail: 'buzon, contestador, deje su|un|tu mensaje, despues del tono, despues de la senal',
  press: 'marque, pulse, oprima, presione',
  'chest pain': 'dolor de|en_el pecho, me|le duele mucho? el pecho',
  'heart attack': 'infarto, ataque al corazon, ataque|paro cardiaco, derrame cerebral',
  'can not breathe':
    'no puedo|puede respirar, no respira, me|le falta el aire, me|le cuesta respirar, se|me esta|estoy ahogando',
  unconscious: 'inconsciente, se desmayo, no despierta|reacciona, convulsiones, convulsionando',
  overdose: 'sobredosis, envenenado, envenenada',
  'severe bleeding': 'hemorragia, sangra|sangrando mucho, no para|deja de sangrar',
  suicide: 'suicidio, suicidarme, matarme, quitarme la vida, me quiero morir|matar',
  ambulance: 'ambulancia',
  'is an emergency': 'es|tengo|tenemos una emergencia|urgencia',
  'if this is an emergency': 'si es una emergencia|urgencia, en caso de emergencia|urgencia',
  'gas leak': 'fuga de gas, huele a gas, incendio',
};
