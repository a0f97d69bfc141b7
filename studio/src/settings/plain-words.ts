// The engine speaks of keys, commands and YAML. This says the same in the page's own terms.
import { CONFIG_NAME, type Diagnostic, type Key } from "../engine/types";
import { findChoice, findKey, formKeys } from "./keys";
import { describeValue, switchIn } from "./values";
import { asSentence, choiceLabel, counted, keyLabel } from "./wording";

type Rewording = [pattern: RegExp, replacement: string];

/** Advice that needs a terminal. */
const OF_THE_TERMINAL: Rewording[] = [
  [/ ?`mazepress list \w+` shows them all/, ""],
  [/^`mazepress init`.*/, "choose something on the Start screen"],
  [/^`fc-list.*/, "add a font file of your own"],
  [/, or install an outline font.*/, ", or add a font file that has it"],
  [/^only `maze .*/, ""],
  [/^upgrade, or /, ""],
  [/: No such file or directory/, ": it is not among this project’s files"],
];

/** Advice that is about writing a config. */
const OF_THE_CONFIG: Rewording[] = [
  [/^not valid YAML.*|^YAML takes this for a tag/, "the project’s text cannot be read"],
  [/^“How hard” has no effect on a (lesson|trail) .*/, "this topic is the same at every age"],
  [/^the config is empty/, "the project is empty"],
  [/^unknown key/, "there is no setting called"],
  [/; YAML does not allow tabs/, ", not tabs"],
  [/"#rrggbb" in quotes/, "a code such as #1f4e79"],
  [/; or a cell's number in the JSON/, ""],
  [/, and is in the manifest/, ""],
  [/^move it to the top level.*/, "move it out of the section, in the project’s text"],
  [/^“[^”]+” takes /, "it takes "],
  [/^name a (PNG.* file), as in .*/, "choose one of the pictures, or a $1 of your own"],
  [/, or laser and dxf$/, ", or make pages in place of cut files"],
  [/; or leave size out, and/, "; or leave “Size in cells” empty, and"],
  [/\bthis grid\b/, "these cells"],
  [/\banother grid\b/, "other cells"],
  [/\ba weave's bridges\b/, "bridges"],
  [/\ba weave\b/, "bridges"],
  [/\ban entry\b/g, "a section"],
  [/\bentry\b/g, "section"],
  [/\bentries\b/g, "sections"],
  [/\bramp\b/g, "rising difficulty"],
  [/\btemplate\b(?!:)/g, "design"],
];

/** Most keys are also everyday words, and are keys only in these places. */
const KEY_IN_A_SENTENCE = new RegExp(
  [
    /(?<=will not do for |\braise |\bset |\bthe key )[a-z-]+/,
    /^[a-z-]+(?= (takes|has no effect|draws no cuts|is given twice|is over the limit|is for the whole|needs a value))/,
    /`[a-z-]+`/,
    /\b[a-z]+(-[a-z]+)+\b/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "g",
);

/** What the engine puts in quotes is the user's own text, and is left as it is. */
function outsideQuotes(text: string, change: (part: string) => string): string {
  const quotations: string[] = [];
  const masked = text.replace(
    /"(?!#rrggbb")[^"]*"(?! in quotes)/g,
    (quotation) => `\uE000${quotations.push(quotation) - 1}\uE000`,
  );
  return change(masked).replace(
    /\uE000(\d+)\uE000/g,
    (_, index: string) => `“${quotations[Number(index)]?.slice(1, -1) ?? ""}”`,
  );
}

function reworded(text: string, rewordings: Rewording[]): string {
  return rewordings.reduce((result, [pattern, replacement]) => result.replace(pattern, replacement), text);
}

/** Tells "grid: square" from "words: two or more", which only describes a value. */
export function isValueOf(key: Key, word: string): boolean {
  if (key.kind.endsWith("switch") && switchIn(word) !== undefined) return true;
  return findChoice(key, word) !== undefined || /^\d/.test(word);
}

export function describeSetting(key: Key, value: string): string {
  return `“${keyLabel(key.name)}: ${describeValue(key, value)}”`;
}

/** A key and its value, with any words after it that may be other choices. */
const SETTING_IN_A_SENTENCE =
  /(?<=^|; |\b(?:use|add|set|with|or|and|needs?|has|as|for|without|choose|try|write|remove) )([a-z-]+): ([\w.-]*\w)((?:(?:,| or) [a-z-]+(?![a-z:-]))*)/g;

function withLabels(text: string): string {
  const isKey = (name: string) => formKeys.value.some((key) => key.name === name);
  return text
    .replace(SETTING_IN_A_SENTENCE, (whole, name: string, value: string, rest: string) => {
      const key = isKey(name) ? findKey(name) : undefined;
      if (!key) return whole;
      if (!isValueOf(key, value)) return `“${keyLabel(name)}”: ${value}${rest}`;
      const others = rest.replace(/[a-z-]+/g, (word) =>
        findChoice(key, word) ? `“${choiceLabel(name, word)}”` : word,
      );
      return describeSetting(key, value) + others;
    })
    .replace(KEY_IN_A_SENTENCE, (word) => {
      const name = word.replaceAll("`", "");
      return isKey(name) ? `“${keyLabel(name)}”` : word;
    });
}

function placeOf({ file, line, foundOn, page, morePages }: Diagnostic): string {
  if (file && file !== CONFIG_NAME && line > 0 && !file.startsWith("templates/"))
    return `line ${line} of “${file}”`;
  if (!foundOn) return "";
  return [foundOn, page || "", morePages ? `and ${counted(morePages, "other")}` : ""]
    .filter(Boolean)
    .join(" ");
}

function sentences(diagnostic: Diagnostic, change: (text: string) => string): string {
  const place = placeOf(diagnostic);
  const [message = "", hint = ""] = [diagnostic.message, diagnostic.hint ?? ""].map((text) =>
    outsideQuotes(text, change),
  );
  return [place ? `${place}: ${message}` : message, hint].filter(Boolean).map(asSentence).join(" ");
}

/** The message and its hint as sentences, in the page's own terms. */
export function inPlainWords(diagnostic: Diagnostic): string {
  return sentences(diagnostic, (text) =>
    reworded(withLabels(reworded(text, OF_THE_TERMINAL)), OF_THE_CONFIG),
  );
}

/** The same for someone who is editing the config's text, and needs the keys' own names. */
export function inConfigWords({ message, hint = "" }: Diagnostic): string {
  return [message, hint]
    .map((text) => reworded(text, OF_THE_TERMINAL))
    .filter(Boolean)
    .join(" — ");
}
