// New mazes and kept ones, as edits of the keys seed, reroll and keep.
import { computed } from "@preact/signals";
import type { Document } from "yaml";
import type { Summary } from "../engine/types";
import {
  config,
  editConfig,
  isConfigReadable,
  setValueIn,
  valueIn,
  valueOf,
  type Setting,
} from "../project/config";

/** The key at the top level, and in each entry. */
function everywhere(document: Document, key: string): Setting[] {
  const entries = valueIn(document, { key: "mazes" });
  return [{ key }, ...(Array.isArray(entries) ? entries.map((_, index) => ({ key, entry: index + 1 })) : [])];
}

/** A maze is numbered within its entry, so that a pick moves with its section. */
function placeOf({ mazes }: Summary, index: number): { entry: number; number: string } {
  const entry = mazes[index]?.entry ?? 0;
  return { entry, number: String(mazes.slice(0, index + 1).filter((maze) => maze.entry === entry).length) };
}

function keptIn(document: Document, setting: Setting): [number: string, id: string][] {
  const map = valueIn(document, setting);
  if (typeof map !== "object" || Array.isArray(map)) return [];
  return Object.entries(map).flatMap(([number, id]) =>
    typeof id === "string" ? [[number, id.toUpperCase()]] : [],
  );
}

function setKept(document: Document, setting: Setting, kept: [string, string][]): void {
  setValueIn(document, setting, kept.length ? Object.fromEntries(kept) : undefined);
}

/** Numbers mean nothing without the seed that they were picked from. */
function pinSeed(document: Document, { seed, isSeedGiven }: Summary): void {
  if (!isSeedGiven) setValueIn(document, { key: "seed" }, String(seed));
}

export const keptIds = computed(() => {
  const settings = isConfigReadable.value ? everywhere(config.value, "keep") : [];
  return settings.flatMap((setting) => keptIn(config.value, setting)).map(([, id]) => id);
});

/** Such a maze is the same whatever the seed. */
export function isNamedById(entry: number): boolean {
  return (valueOf({ key: "id", entry }) ?? valueOf({ key: "id" })) !== undefined;
}

export function reroll(summary: Summary, index: number): void {
  const { entry, number } = placeOf(summary, index);
  editConfig((document) => {
    const setting = { key: "reroll", entry };
    const before = valueIn(document, setting) ?? [];
    const numbers = Array.isArray(before)
      ? before
      : typeof before === "string"
        ? (before.match(/\d+/g) ?? [])
        : [];
    pinSeed(document, summary);
    setValueIn(document, setting, [...numbers, number]);
  });
}

export function keep(summary: Summary, index: number, id: string): void {
  const { entry, number } = placeOf(summary, index);
  editConfig((document) => {
    const setting = { key: "keep", entry };
    pinSeed(document, summary);
    setKept(document, setting, [...keptIn(document, setting), [number, id]]);
  });
}

export function letGo(ids: string[]): void {
  editConfig((document) => {
    for (const setting of everywhere(document, "keep")) {
      const kept = keptIn(document, setting);
      const rest = kept.filter(([, id]) => !ids.includes(id));
      if (rest.length < kept.length) setKept(document, setting, rest);
    }
  });
}

export function rerollAll(): void {
  const newSeed = () => String(1 + Math.floor(Math.random() * 999_999_999));
  editConfig((document) => {
    for (const setting of everywhere(document, "reroll")) setValueIn(document, setting, undefined);
    for (const setting of everywhere(document, "seed")) {
      if (!setting.entry || valueIn(document, setting) !== undefined)
        setValueIn(document, setting, newSeed());
    }
  });
}
