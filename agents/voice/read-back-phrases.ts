/** Templates for reading back terms, actions and result values. The placeholders are `{what}` and `{value}`. */
export interface ReadBackPhrases {
  readBackAction: string;
  /** `{what}` is a result field's name. The gate takes a bare "Is that right?" to be about the agreement. */
  readBackResult: string;
  correctTerms: string;
  countTerm: string;
  nameTerm: string;
  placeTerm: string;
  amountTerm: string;
  fee: string;
  noFee: string;
  separator: string;
  /** The words for 2 to 12. The word for 1 is omitted, because it is often also an article. */
  numberWords: string;
}

export const ENGLISH_READ_BACK_PHRASES: ReadBackPhrases = {
  readBackAction: 'Just to confirm: {what}. Is that right?',
  readBackResult: 'Let me read that back: is the {what} {value}?',
  correctTerms: 'Sorry, one correction: it should be {what}. Can you change that?',
  countTerm: 'for {value}',
  nameTerm: 'under the name {value}',
  placeTerm: 'at {value}',
  amountTerm: 'at a price of {value}',
  fee: 'with a fee of {value}',
  noFee: 'with no fee',
  separator: ', ',
  numberWords: 'two three four five six seven eight nine ten eleven twelve',
};

export const READ_BACK_PHRASES_BY_LANGUAGE: Record<string, ReadBackPhrases> = {
  en: ENGLISH_READ_BACK_PHRASES,
  es: {
    readBackAction: 'Para confirmar: {what}. ¿Es correcto?',
    readBackResult: 'Le repito el dato: ¿{what} es {value}?',
    correctTerms: 'Perdone, una corrección: debe ser {what}. ¿Puede cambiarlo?',
    countTerm: 'para {value}',
    nameTerm: 'a nombre de {value}',
    placeTerm: 'en {value}',
    amountTerm: 'con un precio de {value}',
    fee: 'con un cargo de {value}',
    noFee: 'sin cargo',
    separator: ', ',
    numberWords: 'dos tres cuatro cinco seis siete ocho nueve diez once doce',
  },
  fr: {
    readBackAction: 'Pour confirmer : {what}. Est-ce exact ?',
    readBackResult: 'Je répète : {what}, {value}. Est-ce exact ?',
    correctTerms: 'Pardon, une correction : ce doit être {what}. Pouvez-vous le modifier ?',
    countTerm: 'pour {value}',
    nameTerm: 'au nom de {value}',
    placeTerm: 'à {value}',
    amountTerm: 'au prix de {value}',
    fee: 'avec des frais de {value}',
    noFee: 'sans frais',
    separator: ', ',
    numberWords: 'deux trois quatre cinq six sept huit neuf dix onze douze',
  },
  de: {
    readBackAction: 'Zur Bestätigung: {what}. Ist das richtig?',
    readBackResult: 'Ich wiederhole: {what}, {value}. Ist das richtig?',
    correctTerms: 'Entschuldigung, eine Korrektur: Richtig ist {what}. Können Sie das ändern?',
    countTerm: 'für {value}',
    nameTerm: 'auf den Namen {value}',
    placeTerm: 'am Standort {value}',
    amountTerm: 'zum Preis von {value}',
    fee: 'mit einer Gebühr von {value}',
    noFee: 'ohne Gebühr',
    separator: ', ',
    numberWords: 'zwei drei vier fünf sechs sieben acht neun zehn elf zwölf',
  },
  it: {
    readBackAction: 'Per conferma: {what}. È corretto?',
    readBackResult: 'Le ripeto il dato: {what}, {value}. È corretto?',
    correctTerms: 'Mi scusi, una correzione: deve essere {what}. Può modificarlo?',
    countTerm: 'per {value}',
    nameTerm: 'a nome di {value}',
    placeTerm: 'presso {value}',
    amountTerm: 'al prezzo di {value}',
    fee: 'con un costo di {value}',
    noFee: 'senza costi',
    separator: ', ',
    numberWords: 'due tre quattro cinque sei sette otto nove dieci undici dodici',
  },
  pt: {
    readBackAction: 'Só para confirmar: {what}. Está correto?',
    readBackResult: 'Vou repetir: {what}, {value}. Está correto?',
    correctTerms: 'Desculpe, uma correção: deve ser {what}. Pode alterar?',
    countTerm: 'para {value}',
    nameTerm: 'em nome de {value}',
    placeTerm: 'em {value}',
    amountTerm: 'pelo preço de {value}',
    fee: 'com uma taxa de {value}',
    noFee: 'sem taxa',
    separator: ', ',
    numberWords: 'dois três quatro cinco seis sete oito nove dez onze doze',
  },
  nl: {
    readBackAction: 'Ter bevestiging: {what}. Klopt dat?',
    readBackResult: 'Ik herhaal: {what}, {value}. Klopt dat?',
    correctTerms: 'Excuses, een correctie: het moet zijn {what}. Kunt u dat aanpassen?',
    countTerm: 'voor {value}',
    nameTerm: 'op naam van {value}',
    placeTerm: 'bij {value}',
    amountTerm: 'voor de prijs van {value}',
    fee: 'met {value} aan kosten',
    noFee: 'zonder kosten',
    separator: ', ',
    numberWords: 'twee drie vier vijf zes zeven acht negen tien elf twaalf',
  },
  ja: {
    readBackAction: '確認いたします。{what}でよろしいでしょうか。',
    readBackResult: '復唱いたします。{what}は{value}でよろしいでしょうか。',
    correctTerms: '恐れ入ります、正しくは{what}です。訂正していただけますか。',
    countTerm: '数は{value}',
    nameTerm: '名前は{value}',
    placeTerm: '場所は{value}',
    amountTerm: '料金は{value}',
    fee: '手数料は{value}',
    noFee: '手数料なし',
    separator: '、',
    numberWords: '',
  },
  zh: {
    readBackAction: '跟您确认一下：{what}，对吗？',
    readBackResult: '我复述一遍：{what}，{value}，对吗？',
    correctTerms: '抱歉，需要更正一下：{what}。可以修改吗？',
    countTerm: '数量是{value}',
    nameTerm: '姓名是{value}',
    placeTerm: '地点是{value}',
    amountTerm: '价格是{value}',
    fee: '手续费是{value}',
    noFee: '没有手续费',
    separator: '，',
    numberWords: '',
  },
};
