// Which few keys lead, for each kind of project.
import { computed } from "@preact/signals";
import { folded, valueOf, type Value } from "../project/config";
import { entryNumbers } from "./entries";
import { findKey } from "./keys";
import { choicesIn, switchIn } from "./values";
import { rowOf } from "./wording";

export interface ProjectKind {
  heading: string;
  keys: string[];
  sectionKeys: string[];
}

function isUsed(key: string): boolean {
  const isSomething = (value: Value | undefined) =>
    value !== undefined && (typeof value !== "string" || folded(value) !== "none");
  return [undefined, ...entryNumbers.value].some((entry) => isSomething(valueOf({ key, entry })));
}

const MAZE_KEYS = ["count", "puzzle", "difficulty", "grid", "shape"];

const BOOK: ProjectKind = {
  heading: "Your book",
  keys: ["title", "count", "puzzle", "difficulty", "template", "page", "printer", "cover"],
  sectionKeys: MAZE_KEYS,
};

/** The first that fits is taken, and a book if none does. */
const KINDS: (ProjectKind & { fits: () => boolean })[] = [
  {
    fits: () => isUsed("laser"),
    heading: "Your maze to cut",
    keys: ["shape", "grid", "size", "laser", "count", "cutter"],
    sectionKeys: ["laser", "count", "size", "grid"],
  },
  {
    fits: () => isUsed("roster"),
    heading: "Your class set",
    keys: ["title", "roster", "lesson", "difficulty", "shape", "page"],
    sectionKeys: ["count", "difficulty", "lesson"],
  },
  {
    fits: () => isUsed("lesson"),
    heading: "Your lesson",
    keys: ["title", "lesson", "count", "page", "answers"],
    sectionKeys: ["lesson", "count"],
  },
  {
    fits: () =>
      entryNumbers.value.length <= 1 &&
      [undefined, 1].every((entry) => (valueOf({ key: "count", entry }) ?? "1") === "1"),
    heading: "Your maze",
    keys: ["title", "puzzle", "difficulty", "shape", "grid", "style", "page"],
    sectionKeys: MAZE_KEYS,
  },
  {
    fits: () => valueOf({ key: "template" }) === "worksheet",
    heading: "Your worksheet",
    keys: ["title", "puzzle", "difficulty", "count", "per-page", "shape", "page"],
    sectionKeys: MAZE_KEYS,
  },
];

export const projectKind = computed<ProjectKind>(() => KINDS.find(({ fits }) => fits()) ?? BOOK);

/** Stands for any value that is not one of a key's choices, such as a file. */
const OWN = "";

/** The keys that a choice brings with it. */
const FOLLOWERS: Record<string, Record<string, string[]>> = {
  lesson: {
    multiples: ["step"],
    counting: ["step", "from", "to"],
    factors: ["number"],
    "equal-values": ["number"],
    sorting: ["text", "words", "decoys"],
    letter: ["text"],
    words: ["words"],
    message: ["text"],
    questions: ["questions"],
  },
  questions: { add: ["range"], subtract: ["range"], multiply: ["step", "range"], divide: ["step", "range"] },
  laser: {
    lines: ["width"],
    outlines: ["width", "backing", "kerf"],
    passages: ["width"],
    kit: ["ball", "thickness", "kerf"],
    test: ["thickness"],
  },
  puzzle: { floors: ["floors"] },
  difficulty: { preschool: ["forks"] },
  template: { kids: ["theme"] },
  style: { photo: ["photo"] },
  cover: { true: ["cover-design", "cover-color", "author", "blurb", "cover-art"] },
  "cover-art": { [OWN]: ["cover-text"] },
};

function followersOf(name: string, entry: number | undefined): string[] {
  const key = findKey(name);
  const value = valueOf({ key: name, entry }) ?? valueOf({ key: name }) ?? key?.defaultValue;
  const choices = key && (key.kind === "switch" ? [String(switchIn(value))] : choicesIn(key, value));
  return (choices ?? [OWN]).flatMap((choice) => rowOf(rowOf(FOLLOWERS, name), choice) ?? []);
}

export function withFollowers(names: string[], entry?: number): string[] {
  return [...new Set(names.flatMap((name) => [name, ...withFollowers(followersOf(name, entry), entry)]))];
}
