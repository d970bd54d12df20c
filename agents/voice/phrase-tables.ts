/**
 * Fixed phrase templates. The placeholders are `{who}`, `{number}`, `{what}`, `{date}`, `{time}`
 * and `{end}`.
 */
export interface FixedPhrases {
  calling: string;
  answering: string;
  transcribed: string;
  recorded: string;
  offerHelp: string;
  readBack: string;
  readBackWindow: string;
  askAgain: string;
  holding: string;
  stillThere: string;
  callBack: string;
  optedOut: string;
  urgent: string;
  transferring: string;
  transferFailed: string;
  reconnected: string;
  mustGo: string;
  goodbye: string;
}

export const ENGLISH_PHRASES: FixedPhrases = {
  calling: "Hello, I'm an AI assistant calling on behalf of {who}.",
  answering: "Hello, you've reached {who}. I'm an AI assistant.",
  transcribed: 'This call is transcribed.',
  recorded: 'This call is recorded and transcribed.',
  offerHelp: 'How can I help?',
  readBack: 'Just to confirm: {what} on {date} at {time}. Is that right?',
  readBackWindow: 'Just to confirm: {what} on {date} between {time} and {end}. Is that right?',
  askAgain: 'I want to be sure I have this.',
  holding: 'One moment, please.',
  stillThere: 'Are you still there?',
  callBack: 'Please call back on {number}.',
  optedOut: "Understood. We won't call this number again. Goodbye.",
  urgent:
    "I can't give advice on that. If this is an emergency, please hang up and call 911 or your local emergency number now. I'll alert {who}.",
  transferring: "I'll put you through to a person now.",
  transferFailed: "I'm sorry, nobody could take the call.",
  reconnected: 'Sorry, the line dropped for a moment.',
  mustGo: "I'm sorry, I have to end the call here. Thank you for your time. Goodbye.",
  goodbye: 'Thank you. Goodbye.',
};

export const PHRASES_BY_LANGUAGE: Record<string, FixedPhrases> = {
  en: ENGLISH_PHRASES,
  es: {
    calling: 'Hola, soy un asistente de inteligencia artificial y llamo de parte de {who}.',
    answering: 'Hola, ha llamado a {who}. Soy un asistente de inteligencia artificial.',
    transcribed: 'Esta llamada se transcribe.',
    recorded: 'Esta llamada se graba y se transcribe.',
    offerHelp: '¿En qué puedo ayudarle?',
    readBack: 'Para confirmar: {what}, el {date}, hora: {time}. ¿Es correcto?',
    readBackWindow: 'Para confirmar: {what}, el {date}, de {time} a {end}. ¿Es correcto?',
    askAgain: 'Quiero asegurarme de haberlo entendido.',
    holding: 'Un momento, por favor.',
    stillThere: '¿Sigue ahí?',
    callBack: 'Por favor, devuelva la llamada al {number}.',
    optedOut: 'Entendido. No volveremos a llamar a este número. Adiós.',
    urgent:
      'No puedo aconsejarle sobre eso. Si es una emergencia, cuelgue y llame ahora al número de emergencias. Avisaré a {who}.',
    transferring: 'Le paso con una persona.',
    transferFailed: 'Lo siento, nadie ha podido atender la llamada.',
    reconnected: 'Disculpe, la llamada se cortó un momento.',
    mustGo: 'Lo siento, tengo que terminar la llamada. Gracias por su tiempo. Adiós.',
    goodbye: 'Gracias. Adiós.',
  },
  fr: {
    calling: "Bonjour, je suis un assistant d'intelligence artificielle et j'appelle pour {who}.",
    answering:
      "Bonjour, vous êtes bien chez {who}. Je suis un assistant d'intelligence artificielle.",
    transcribed: 'Cet appel est transcrit.',
    recorded: 'Cet appel est enregistré et transcrit.',
    offerHelp: 'Comment puis-je vous aider ?',
    readBack: 'Pour confirmer : {what}, le {date} à {time}. Est-ce exact ?',
    readBackWindow: 'Pour confirmer : {what}, le {date} entre {time} et {end}. Est-ce exact ?',
    askAgain: "Je veux être sûr d'avoir bien compris.",
    holding: "Un instant, s'il vous plaît.",
    stillThere: 'Êtes-vous toujours là ?',
    callBack: 'Merci de rappeler au {number}.',
    optedOut: "C'est noté. Nous n'appellerons plus ce numéro. Au revoir.",
    urgent:
      "Je ne peux pas vous conseiller à ce sujet. En cas d'urgence, raccrochez et appelez les secours maintenant. Je préviens {who}.",
    transferring: "Je vous passe quelqu'un.",
    transferFailed: "Je suis désolé, personne n'a pu prendre l'appel.",
    reconnected: 'Pardon, la ligne a été coupée un instant.',
    mustGo: "Je suis désolé, je dois mettre fin à l'appel. Merci de votre temps. Au revoir.",
    goodbye: 'Merci. Au revoir.',
  },
  de: {
    calling: 'Guten Tag, ich bin ein KI-Assistent und rufe im Auftrag von {who} an.',
    answering: 'Guten Tag, hier ist {who}. Ich bin ein KI-Assistent.',
    transcribed: 'Dieses Gespräch wird transkribiert.',
    recorded: 'Dieses Gespräch wird aufgezeichnet und transkribiert.',
    offerHelp: 'Wie kann ich helfen?',
    readBack: 'Zur Bestätigung: {what} am {date} um {time}. Ist das richtig?',
    readBackWindow: 'Zur Bestätigung: {what} am {date} zwischen {time} und {end}. Ist das richtig?',
    askAgain: 'Ich möchte ganz sichergehen.',
    holding: 'Einen Moment, bitte.',
    stillThere: 'Sind Sie noch da?',
    callBack: 'Bitte rufen Sie unter {number} zurück.',
    optedOut: 'Verstanden. Wir rufen diese Nummer nicht mehr an. Auf Wiederhören.',
    urgent:
      'Dazu kann ich keinen Rat geben. Legen Sie im Notfall bitte auf und wählen Sie sofort den Notruf. Ich verständige {who}.',
    transferring: 'Ich verbinde Sie jetzt mit einer Person.',
    transferFailed: 'Leider konnte niemand den Anruf annehmen.',
    reconnected: 'Entschuldigung, die Verbindung war kurz unterbrochen.',
    mustGo: 'Leider muss ich das Gespräch jetzt beenden. Danke für Ihre Zeit. Auf Wiederhören.',
    goodbye: 'Vielen Dank. Auf Wiederhören.',
  },
  it: {
    calling: 'Salve, sono un assistente di intelligenza artificiale e chiamo per conto di {who}.',
    answering: 'Salve, ha chiamato {who}. Sono un assistente di intelligenza artificiale.',
    transcribed: 'Questa chiamata viene trascritta.',
    recorded: 'Questa chiamata viene registrata e trascritta.',
    offerHelp: 'Come posso aiutarla?',
    readBack: 'Per conferma: {what}, {date} alle {time}. È corretto?',
    readBackWindow: 'Per conferma: {what}, {date} tra le {time} e le {end}. È corretto?',
    askAgain: 'Voglio essere sicuro di aver capito.',
    holding: 'Un momento, per favore.',
    stillThere: 'È ancora in linea?',
    callBack: 'La preghiamo di richiamare il {number}.',
    optedOut: 'Ho capito. Non chiameremo più questo numero. Arrivederci.',
    urgent:
      "Non posso dare consigli su questo. Se è un'emergenza, riagganci e chiami subito il numero di emergenza. Avviserò {who}.",
    transferring: 'Le passo una persona.',
    transferFailed: 'Mi dispiace, nessuno ha potuto rispondere.',
    reconnected: 'Mi scusi, la linea è caduta per un momento.',
    mustGo: 'Mi dispiace, devo chiudere la chiamata. Grazie per il suo tempo. Arrivederci.',
    goodbye: 'Grazie. Arrivederci.',
  },
  pt: {
    calling: 'Olá, sou um assistente de inteligência artificial e ligo em nome de {who}.',
    answering: 'Olá, ligou para {who}. Sou um assistente de inteligência artificial.',
    transcribed: 'Esta chamada é transcrita.',
    recorded: 'Esta chamada é gravada e transcrita.',
    offerHelp: 'Como posso ajudar?',
    readBack: 'Só para confirmar: {what}, {date}, às {time}. Está correto?',
    readBackWindow: 'Só para confirmar: {what}, {date}, entre {time} e {end}. Está correto?',
    askAgain: 'Quero ter certeza de que entendi.',
    holding: 'Um momento, por favor.',
    stillThere: 'Ainda está aí?',
    callBack: 'Por favor, ligue de volta para {number}.',
    optedOut: 'Entendido. Não voltaremos a ligar para este número. Até logo.',
    urgent:
      'Não posso aconselhar sobre isso. Se for uma emergência, desligue e ligue agora para o número de emergência. Vou avisar {who}.',
    transferring: 'Vou transferir a chamada para uma pessoa.',
    transferFailed: 'Lamento, ninguém pôde atender.',
    reconnected: 'Desculpe, a chamada caiu por um momento.',
    mustGo: 'Lamento, tenho de encerrar a chamada. Obrigado pelo seu tempo. Até logo.',
    goodbye: 'Obrigado. Até logo.',
  },
  nl: {
    calling: 'Hallo, ik ben een AI-assistent en ik bel namens {who}.',
    answering: 'Hallo, u bent verbonden met {who}. Ik ben een AI-assistent.',
    transcribed: 'Dit gesprek wordt uitgeschreven.',
    recorded: 'Dit gesprek wordt opgenomen en uitgeschreven.',
    offerHelp: 'Waarmee kan ik u helpen?',
    readBack: 'Ter bevestiging: {what} op {date} om {time}. Klopt dat?',
    readBackWindow: 'Ter bevestiging: {what} op {date} tussen {time} en {end}. Klopt dat?',
    askAgain: 'Ik wil het graag zeker weten.',
    holding: 'Een ogenblik, alstublieft.',
    stillThere: 'Bent u er nog?',
    callBack: 'U kunt terugbellen op {number}.',
    optedOut: 'Begrepen. We bellen dit nummer niet meer. Tot ziens.',
    urgent:
      'Daarover kan ik geen advies geven. Hang bij nood op en bel direct het alarmnummer. Ik waarschuw {who}.',
    transferring: 'Ik verbind u door met een medewerker.',
    transferFailed: 'Helaas kon niemand opnemen.',
    reconnected: 'Excuses, de verbinding viel even weg.',
    mustGo: 'Helaas moet ik het gesprek beëindigen. Dank voor uw tijd. Tot ziens.',
    goodbye: 'Dank u wel. Tot ziens.',
  },
  ja: {
    calling: 'こんにちは。{who}の代理でお電話しているAIアシスタントです。',
    answering: 'お電話ありがとうございます。{who}のAIアシスタントです。',
    transcribed: 'この通話は文字に起こされます。',
    recorded: 'この通話は録音され、文字に起こされます。',
    offerHelp: 'ご用件をお伺いします。',
    readBack: '確認いたします。{what}、{date}の{time}でよろしいでしょうか。',
    readBackWindow: '確認いたします。{what}、{date}の{time}から{end}の間でよろしいでしょうか。',
    askAgain: '念のため、もう一度お伺いします。',
    holding: '少々お待ちください。',
    stillThere: 'もしもし、聞こえますか。',
    callBack: '{number}まで折り返しお電話ください。',
    optedOut: '承知しました。この番号には今後お電話いたしません。失礼いたします。',
    urgent:
      'その件については助言できません。緊急の場合は電話を切り、すぐに緊急通報番号におかけください。{who}に伝えます。',
    transferring: '担当者におつなぎします。',
    transferFailed: '申し訳ありません。担当者が電話に出られませんでした。',
    reconnected: '失礼しました。通話が一時途切れました。',
    mustGo: '申し訳ありませんが、ここでお電話を終了いたします。ありがとうございました。',
    goodbye: 'ありがとうございました。失礼いたします。',
  },
  zh: {
    calling: '您好，我是代表{who}来电的人工智能助理。',
    answering: '您好，这里是{who}。我是人工智能助理。',
    transcribed: '本次通话将被转写成文字。',
    recorded: '本次通话将被录音并转写成文字。',
    offerHelp: '请问有什么可以帮您？',
    readBack: '跟您确认一下：{what}，{date}{time}，对吗？',
    readBackWindow: '跟您确认一下：{what}，{date}{time}到{end}之间，对吗？',
    askAgain: '我想再核对一遍。',
    holding: '请稍等。',
    stillThere: '请问您还在吗？',
    callBack: '请回电{number}。',
    optedOut: '好的，我们不会再拨打这个号码。再见。',
    urgent: '这方面我无法提供建议。如遇紧急情况，请挂断并立即拨打急救电话。我会通知{who}。',
    transferring: '现在为您转接人工。',
    transferFailed: '抱歉，暂时无人接听。',
    reconnected: '抱歉，刚才通话中断了一下。',
    mustGo: '抱歉，我需要结束通话了。感谢您的时间，再见。',
    goodbye: '谢谢，再见。',
  },
};
