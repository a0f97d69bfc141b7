// Writes the library as the Host supplies it: files/NAME.svg for each picture, and files/index.txt, in which
// each line has a name, a tab, and the words that find it.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import svgpath from "svgpath";

const here = (path) => new URL(path, import.meta.url);
const read = (path) => JSON.parse(readFileSync(here(`node_modules/${path}`), "utf8"));

const set = read("@iconify-json/noto/icons.json");
const info = read("@iconify-json/noto/info.json");
const characters = read("@iconify-json/noto/chars.json");
const keywords = read("emojilib/dist/emoji-en-US.json");

const VARIATION_SELECTOR = "fe0f";
const plainCode = (points) => points.filter((point) => point !== VARIATION_SELECTOR).join("-");
const nameByCode = new Map(Object.entries(characters).map(([code, name]) => [plainCode(code.split("-")), name]));

const wordsByName = new Map();
for (const [emoji, phrases] of Object.entries(keywords)) {
  const code = plainCode([...emoji].map((character) => character.codePointAt(0).toString(16)));
  wordsByName.set(nameByCode.get(code), phrases.join(" ").toLowerCase().match(/[a-z]{3,}/g) ?? []);
}

const GRADIENT = /<(\w+Gradient)([^>]*?)(?:\/>|>(.*?)<\/\1>)/g;

// The engine's own reader does not follow a gradient's link to another, so each gets all that it would inherit.
function withWholeGradients(body) {
  const parse = ([, tag, text, stops]) => {
    const attributes = Object.fromEntries([...text.matchAll(/([\w-]+)="([^"]*)"/g)].map((pair) => pair.slice(1)));
    return { tag, attributes, stops };
  };
  const byLink = new Map([...body.matchAll(GRADIENT)].map(parse).map((each) => [`#${each.attributes.id}`, each]));
  const whole = ({ tag, attributes: { href, ...own }, stops }) => {
    const base = href ? whole(byLink.get(href)) : {};
    return { tag, attributes: { ...base.attributes, ...own }, stops: stops || base.stops };
  };
  return body.replace(GRADIENT, (...match) => {
    const { tag, attributes, stops } = whole(parse(match));
    const text = Object.entries(attributes).map(([name, value]) => ` ${name}="${value}"`);
    return `<${tag}${text.join("")}>${stops ?? ""}</${tag}>`;
  });
}

// Nor does it read a path's short forms: each step needs its own letter and absolute numbers.
function withPlainPaths(body) {
  const plain = (data) => {
    const { segments } = svgpath(data).abs().unshort().unarc().round(3);
    return segments.map(([verb, ...numbers]) => verb.toUpperCase() + numbers.join(" ")).join("");
  };
  return body.replace(/ d="([^"]*)"/g, (_, data) => ` d="${plain(data)}"`);
}

// Nor most kinds of transform, so each becomes the matrix that moves three points as it does.
function withMatrices(body) {
  return body.replace(/(ransform)="([^"]*)"/g, (_, name, transform) => {
    const { segments } = svgpath("M0 0L1 0L0 1").transform(transform).round(9);
    const [[, x, y], [, xx, yx], [, xy, yy]] = segments;
    return `${name}="matrix(${[xx - x, yx - y, xy - x, yy - y, x, y].map((number) => +number.toFixed(7)).join(" ")})"`;
  });
}

// Nor a clip that only links to its shape.
function withWholeClips(body) {
  const linked = (element) => {
    const [, id] = element.match(/^<use href="#([^"]*)"\/>$/) ?? [];
    const [shape] = (id && body.match(new RegExp(`<[^<>]* id="${id}"[^<>]*/>`))) || [];
    return shape ? linked(shape.replace(` id="${id}"`, "")) : element;
  };
  return body.replace(/(<clipPath[^>]*>)(<use[^>]*>)/g, (_, opening, use) => opening + linked(use));
}

const simplified = (body) => withMatrices(withPlainPaths(withWholeClips(withWholeGradients(body))));

rmSync(here("files"), { recursive: true, force: true });
mkdirSync(here("files"));
let index = "";
for (const name of Object.keys(set.icons).sort()) {
  const { body, hidden, width = set.width, height = set.height } = set.icons[name];
  if (hidden || name.includes("skin-tone")) continue;
  const size = `width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${size}>${simplified(body)}</svg>\n`;
  writeFileSync(here(`files/${name}.svg`), svg);
  const words = new Set(wordsByName.get(name));
  for (const word of name.split("-")) words.delete(word);
  index += `${name}\t${[...words].join(" ")}\n`;
}

const notice = `The pictures are ${info.name}, copyright ${info.author.name} (${info.author.url}),
under the Apache License 2.0: https://www.apache.org/licenses/LICENSE-2.0
On Debian its text is in /usr/share/common-licenses/Apache-2.0.

The words in index.txt are from emojilib, under this licence:

${readFileSync(here("node_modules/emojilib/LICENSE"), "utf8")}`;
writeFileSync(here("files/NOTICE"), notice);
writeFileSync(here("files/index.txt"), index); // last, since it says that the rest is there
