// Which few keys lead, for each kind of project.
import { computed } from "@preact/signals";
import { folded, valueOf, type Value } from "../project/config";
import { AGE } from "./controls/age";
import type { Control } from "./controls/control";
import { entryNumbers } from "./entries";
import { findKey } from "./keys";
import { questionTopicAt } from "./topics";
import { choicesIn, switchIn } from "./values";
import { rowOf } from "./wording";

export interface ProjectKind {
  heading: string;
  /** These stand first, with a button to print. */
  stepsToPrint?: string[];
  keys: string[];
  sectionKeys: string[];
  /** By key, in place of the usual ones. */
  controls?: Record<string, Control>;
}

function isUsed(key: string): boolean {
  const isSomething = (value: Value | undefined) =>
    value !== undefined && (typeof value !== "string" || folded(value) !== "none");
  return [undefined, ...entryNumbers.value].some((entry) => isSomething(valueOf({ key, entry })));
}

function hasChoice(name: string, choice: string): boolean {
  const key = findKey(name);
  return !!key && !!choicesIn(key, valueOf({ key: name }))?.includes(choice);
}

const hasSections = () => entryNumbers.value.length > 0;

const FOR_TEACHERS = {
  stepsToPrint: ["difficulty", "lesson", "roster"],
  sectionKeys: ["day", "lesson", "count"],
  controls: { difficulty: AGE },
};

const MAZE_KEYS = ["count", "puzzle", "difficulty", "grid", "shape"];

const BOOK: ProjectKind = {
  heading: "Your book",
  keys: ["title", "count", "puzzle", "difficulty", "template", "page", "printer", "cover"],
  sectionKeys: MAZE_KEYS,
};

/** The first that fits is taken, and a book if none does. */
const KINDS: (ProjectKind & { fits: () => boolean })[] = [
  {
    fits: () => isUsed("relief") || hasChoice("outputs", "stl"),
    heading: "Your maze to 3D print",
    keys: ["title", "shape", "grid", "size", "relief", "width", "ball", "wall-height", "mark-ends", "roster"],
    sectionKeys: ["count", "size", "grid", "relief"],
  },
  {
    fits: () => isUsed("bit"),
    heading: "Your maze to rout",
    keys: ["title", "puzzle", "grid", "size", "bit", "groove-width", "width", "tabs", "mark-ends"],
    sectionKeys: ["count", "size", "grid"],
  },
  {
    fits: () => hasChoice("cutter", "plotter"),
    heading: "Your maze to plot",
    keys: ["title", "shape", "grid", "size", "sheet", "mark-ends", "stroke-width"],
    sectionKeys: ["count", "size", "grid"],
  },
  {
    fits: () => isUsed("laser") && isUsed("roster"),
    heading: "Your class’s tags",
    keys: ["roster", "sheet", "laser", "size", "hanger", "title-place", "lettering", "cutter"],
    sectionKeys: ["laser", "count", "size", "grid"],
  },
  {
    fits: () => isUsed("laser"),
    heading: "Your maze to cut",
    keys: ["shape", "grid", "size", "laser", "count", "cutter"],
    sectionKeys: ["laser", "count", "size", "grid"],
  },
  {
    fits: () => isUsed("roster") && hasSections(),
    ...FOR_TEACHERS,
    heading: "Your class’s sheets",
    stepsToPrint: [],
    keys: ["difficulty", "roster", "same-maze", "order", "quick-key", "page"],
  },
  {
    fits: () => isUsed("roster"),
    ...FOR_TEACHERS,
    heading: "Your class set",
    keys: ["same-maze", "quick-key", "title", "count", "shape", "page"],
  },
  {
    // Even `lesson: none`, so that the other topics stay at hand.
    fits: () => isUsed("lesson") || valueOf({ key: "lesson" }) !== undefined,
    ...FOR_TEACHERS,
    heading: "Your lesson",
    keys: ["title", "count", "page", "answers"],
  },
  { fits: () => isUsed("rows"), ...BOOK, keys: ["title", "rows", "template", "page", "printer", "cover"] },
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
  questions: { multiply: ["step"], divide: ["step"], money: ["currency"] },
  laser: {
    lines: ["width", "sheet"],
    outlines: ["width", "backing", "kerf", "sheet"],
    passages: ["width"],
    kit: ["ball", "thickness", "kerf"],
    test: ["thickness"],
  },
  relief: { grooves: ["groove-width"] },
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
  // The tiles of `lesson` show one topic of questions themselves.
  const isShown = (name: string) => name !== "questions" || !questionTopicAt(entry);
  const all = names.flatMap((name) => [name, ...withFollowers(followersOf(name, entry), entry)]);
  return [...new Set(all)].filter(isShown);
}
