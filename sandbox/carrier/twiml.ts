export interface TwimlElement {
  name: string;
  attributes: Record<string, string>;
  children: TwimlElement[];
  text: string;
}

const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };
const ATTRIBUTE = /([\w:]+)\s*=\s*(?:"([^"<]*)"|'([^'<]*)')/g;
const TOKEN =
  /<\?[^]*?\?>|<!--[^]*?-->|<(\/?)(\w+)((?:\s+[\w:]+\s*=\s*(?:"[^"<]*"|'[^'<]*'))*)\s*(\/?)>|([^<]+)|</g;

/** The verbs of a `<Response>`, or null if the document is not well-formed TwiML. */
export function parseTwiml(xml: string): TwimlElement[] | null {
  // Reject unescaped ampersands, the most common error, typically in a URL.
  if (/&(?!(amp|lt|gt|quot|apos|#\d{1,6}|#x[\da-fA-F]{1,5});)/.test(xml)) return null;
  const document: TwimlElement = { name: '', attributes: {}, children: [], text: '' };
  const openElements = [document];
  for (const [token, isClosingTag, name, attributes = '', isSelfClosing, text] of xml.matchAll(
    TOKEN,
  )) {
    const parent = openElements.at(-1)!;
    if (token === '<' || (isClosingTag && openElements.pop()?.name !== name)) return null;
    if (text) parent.text += decodeEntities(text);
    if (!name || isClosingTag) continue;
    const element: TwimlElement = { name, attributes: {}, children: [], text: '' };
    for (const [, key = '', doubleQuoted, singleQuoted] of attributes.matchAll(ATTRIBUTE))
      element.attributes[key] = decodeEntities(doubleQuoted ?? singleQuoted ?? '');
    parent.children.push(element);
    if (!isSelfClosing) openElements.push(element);
  }
  const [root, ...others] = document.children;
  return openElements.length === 1 && root?.name === 'Response' && others.length === 0
    ? root.children
    : null;
}

export const findChildElement = (element: TwimlElement, name: string): TwimlElement | undefined =>
  element.children.find((child) => child.name === name);

function decodeEntities(text: string): string {
  return text.replace(
    /&(#?\w+);/g,
    (_, name: string) => ENTITIES[name] ?? String.fromCodePoint(Number(name.replace('#', '0'))),
  );
}
