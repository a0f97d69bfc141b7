// The keys that the form offers, and the choices of each.
import { computed } from "@preact/signals";
import { catalogue } from "../engine/catalogue";
import type { Item, Key } from "../engine/types";
import { folded } from "../project/config";
import { rowOf } from "./wording";

/** The catalogue has no flags of the command line, and `mazes` is shown as the sections. */
const LEFT_OUT = ["mazes"];

const PER_PAGE = ["1", "2", "4", "6", "9"];
const MATTER = [
  "title",
  "copyright",
  "belongs-to",
  "how-to-play",
  "contents",
  "closing",
  "certificate",
  "blank",
];

/** Choices that the engine tells only in a key's help. */
const UNLISTED_CHOICES: Record<string, string[]> = {
  "per-page": PER_PAGE,
  "answers-per-page": PER_PAGE,
  "front-matter": MATTER,
  "back-matter": MATTER,
  "paper-stock": ["white", "cream", "groundwood", "standard-color", "premium-color"],
};

/** The same of defaults. */
const UNLISTED_DEFAULTS: Record<string, string> = {
  shape: "none",
  picture: "none",
  photo: "none",
  theme: "none",
  "start-image": "none",
  "finish-image": "none",
  questions: "add",
  template: "classic",
  printer: "home",
  "paper-stock": "white",
  "front-matter": "title",
};

function completed(key: Key): Key {
  const defaultValue = key.defaultValue ?? rowOf(UNLISTED_DEFAULTS, key.name);
  const choices = rowOf(UNLISTED_CHOICES, key.name)?.map((name) => ({ name })) ?? key.choices;
  const lacksNone = defaultValue === "none" && !choices.some(({ name }) => name === "none");
  return { ...key, defaultValue, choices: lacksNone ? [{ name: "none" }, ...choices] : choices };
}

export const formKeys = computed(() =>
  (catalogue.value?.keys ?? []).filter(({ name }) => !LEFT_OUT.includes(name)).map(completed),
);

const byFoldedName = computed(() => new Map(formKeys.value.map((key) => [folded(key.name), key])));

/** By any spelling that a config may use. */
export function findKey(name: string): Key | undefined {
  return byFoldedName.value.get(folded(name));
}

export function findChoice(key: Key, typed: string): Item | undefined {
  const wanted = folded(typed);
  return key.choices.find(({ name, spellings }) =>
    (spellings ?? name).split("|").map(folded).includes(wanted),
  );
}

export function takesList({ kind }: Key): boolean {
  return kind === "choices" || kind === "list" || kind === "yaml";
}
