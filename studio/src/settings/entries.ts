// Adding, removing and moving the entries of `mazes`.
import { computed } from "@preact/signals";
import { isNode, type Document } from "yaml";
import {
  config,
  editConfig,
  entriesIn,
  expandAliasesOf,
  setValueIn,
  valueIn,
  valueOf,
} from "../project/config";

/** Counted from 1. */
export const entryNumbers = computed(() => entriesIn(config.value)?.items.map((_, index) => index + 1) ?? []);

export function isKeptMaze(entry: number): boolean {
  return valueOf({ key: "id", entry }) !== undefined;
}

export function entryName(entry: number): string {
  const heading = valueOf({ key: "section", entry }) ?? valueOf({ key: "day", entry });
  if (typeof heading === "string" && heading.trim()) return heading;
  return isKeptMaze(entry) ? "A kept maze" : `Group ${entry}`;
}

/** How many entries set this key for themselves. */
export function countOfOverrides(key: string): number {
  return entryNumbers.value.filter((entry) => valueOf({ key, entry }) !== undefined).length;
}

/** Whether the top level's value of this key would reach no maze but a kept one. */
export function isLeftToSections(key: string): boolean {
  const others = entryNumbers.value.filter((entry) => !isKeptMaze(entry));
  return others.length > 0 && others.every((entry) => valueOf({ key, entry }) !== undefined);
}

/** The mazes that there are become the first section. */
function beginEntries(document: Document): void {
  setValueIn(document, { key: "mazes" }, [{ section: "Part 1" }]);
  for (const key of ["section", "count", "id"]) {
    const value = valueIn(document, { key });
    if (value !== undefined) setValueIn(document, { key, entry: 1 }, value);
    setValueIn(document, { key }, undefined);
  }
}

export function addEntry(): void {
  editConfig((document) => {
    if (!entriesIn(document)?.items.length) beginEntries(document);
    const entries = entriesIn(document)?.items ?? [];
    const headed = entries.filter(
      (_, index) => valueIn(document, { key: "section", entry: index + 1 }) !== undefined,
    );
    const count = valueIn(document, { key: "count", entry: entries.length });
    entries.push(document.createNode({ section: `Part ${headed.length + 1}`, count }));
  });
}

/** The blank lines between entries stay where they are. */
function rearrange(document: Document, change: (entries: unknown[]) => void): void {
  const entries = entriesIn(document)?.items ?? [];
  for (const entry of [...entries]) expandAliasesOf(document, entry);
  const spaces = entries.map((entry) => isNode(entry) && entry.spaceBefore);
  change(entries);
  entries.forEach((entry, index) => {
    if (isNode(entry)) entry.spaceBefore = spaces[index];
  });
  if (entries.length === 0) setValueIn(document, { key: "mazes" }, undefined);
}

export function removeEntry(entry: number): void {
  editConfig((document) => rearrange(document, (entries) => entries.splice(entry - 1, 1)));
}

export function moveEntry(from: number, to: number): void {
  editConfig((document) =>
    rearrange(document, (entries) => entries.splice(to - 1, 0, ...entries.splice(from - 1, 1))),
  );
}
