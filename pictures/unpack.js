// Writes the library as the Host supplies it: files/NAME.svg for each picture, and files/index.txt, in which
// each line has a name, a tab, and the words that find it.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";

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

rmSync(here("files"), { recursive: true, force: true });
mkdirSync(here("files"));
let index = "";
for (const name of Object.keys(set.icons).sort()) {
  const { body, hidden, width = set.width, height = set.height } = set.icons[name];
  if (hidden || name.includes("skin-tone")) continue;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}">${body}</svg>\n`;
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
