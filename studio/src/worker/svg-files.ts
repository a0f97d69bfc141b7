// Makes an SVG mean to resvg what it means to the command line's librsvg, which is more forgiving.

const NAMESPACE = 'xmlns="http://www.w3.org/2000/svg"';
const COMMENT_OR_ROOT = /<!--[^]*?-->|<(?:[\w.-]+:)?svg(?=[\s/>])(?:"[^"]*"|'[^']*'|[^>"'])*>/g;
const WIDTH_OR_HEIGHT = /\s(?:width|height)\s*=\s*(?:"[^"]*"|'[^']*')/g;
const SIZE_IF_UNSTATED = 'width="1000" height="1000"';
const TEXT = /<(?:[\w.-]+:)?text[\s>][^]*?(?:<\/(?:[\w.-]+:)?text\s*>|$)/g;
const FONT_FAMILY = /font-family\s*(?::[^;}>]*|=\s*(?:"[^"]*"|'[^']*'))/g;

/** The engine has turned UTF-16 into UTF-8. Of the others, drawing programs write only Latin-1. */
function decoded(file: Uint8Array): string {
  const head = new TextDecoder().decode(file.subarray(0, 100));
  const isLatin1 = /^<\?xml[^>]*encoding\s*=\s*["'](iso-8859-1|windows-1252|latin1)["']/i.test(head);
  return new TextDecoder(isLatin1 ? "latin1" : "utf-8").decode(file);
}

function mendedRoot(tag: string): string {
  const add = (to: string, attributes: string) => to.replace(/(?=[\s/>])/, ` ${attributes}`);
  const root = /\sxmlns\s*=/.test(tag) ? tag : add(tag, NAMESPACE);
  const statedSides = root.match(WIDTH_OR_HEIGHT)?.filter((side) => !/%|auto/.test(side));
  if (statedSides?.length === 2) return root;
  const unsized = root.replace(WIDTH_OR_HEIGHT, "");
  return /\sviewBox\s*=/.test(root) ? unsized : add(unsized, SIZE_IF_UNSTATED);
}

export function forResvg(file: Uint8Array): string {
  const svg = decoded(file);
  // In WebAssembly, resvg takes every generic family for its default one.
  const namingSerif = (family: string) => family.replace(/(?<=[:"',]\s*)serif\b/, "Noto Serif");
  for (const { 0: tag, index } of svg.matchAll(COMMENT_OR_ROOT)) {
    if (tag.startsWith("<!--")) continue;
    const content = svg.slice(index + tag.length).replace(FONT_FAMILY, namingSerif);
    return svg.slice(0, index) + mendedRoot(tag) + content;
  }
  return svg;
}

/** All that its text elements say, without their tags. */
export function wordsOf(svg: string): string {
  const character = (_: string, hex: string, digits: string) =>
    String.fromCodePoint(Math.min(parseInt(digits, hex ? 16 : 10), 0x10ffff));
  const texts = svg.match(TEXT) ?? [];
  return texts
    .map((text) => text.replace(/<[^>]*>/g, "").replace(/&#(x?)(\d+|(?<=x)[\da-f]+);/gi, character))
    .join("");
}

/** In any place in a list of families. */
export function familiesOf(svg: string): string[] {
  const lists = svg.replaceAll(/&quot;|&apos;/g, "").match(FONT_FAMILY) ?? [];
  return lists.flatMap((list) => list.split(/[:=,"']/).slice(1)).map((name) => name.trim());
}
