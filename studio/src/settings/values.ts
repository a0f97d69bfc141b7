// A value as a control sees it: as a list, a switch, or text to type in.
import { isCollection, stringify } from "yaml";
import type { Key } from "../engine/types";
import { parseConfig, type Value } from "../project/config";
import { findChoice, takesList } from "./keys";
import { choiceLabel } from "./wording";

function splitAtCommas(text: string): string[] {
  return text
    .split(",")
    .map((item) => item.trim())
    .filter(Boolean);
}

/** Is undefined for a value that is more than a list of words. */
export function itemsOf(key: Key, value: Value | undefined): string[] | undefined {
  if (value === undefined) return [];
  if (typeof value === "string") return takesList(key) ? splitAtCommas(value) : [value];
  return Array.isArray(value) && value.every((item) => typeof item === "string") ? value : undefined;
}

export function valueOfItems(items: string[]): Value | undefined {
  return items.length > 1 ? items : items[0];
}

/** The names of the choices that a value is made of, or undefined if any part of it is something else. */
export function choicesIn(key: Key, value: Value | undefined): string[] | undefined {
  const names = itemsOf(key, value)?.map((item) => findChoice(key, item)?.name);
  return names?.every((name) => name !== undefined) ? names : undefined;
}

export function switchIn(value: Value | undefined): boolean | undefined {
  if (typeof value !== "string") return undefined;
  if (/^(true|yes|on|y|1)$/i.test(value)) return true;
  return /^(false|no|off|n|0)$/i.test(value) ? false : undefined;
}

export function textOf(key: Key, value: Value | undefined): string {
  if (value === undefined || typeof value === "string") return value ?? "";
  const items = itemsOf(key, value);
  if (items?.every((item) => !/[,:[{\n]/.test(item))) return items.join(", ");
  const collectionStyle = key.kind === "yaml" ? "block" : "flow";
  return stringify(value, {
    schema: "failsafe",
    collectionStyle,
    flowCollectionPadding: false,
    lineWidth: 0,
  }).trim();
}

/** Gives nothing while brackets or quotes are still open. */
export function readTyped(key: Key, text: string): { value: Value | undefined } | undefined {
  if (!text.trim()) return { value: undefined };
  if (!takesList(key)) return { value: text };
  const hasStructure = /^\s*[[{]/.test(text) || (key.kind === "yaml" && /^- |:\s/.test(text));
  if (!hasStructure) return { value: valueOfItems(splitAtCommas(text.replaceAll("\n", ","))) };
  const document = parseConfig(text);
  if (document.errors.length > 0 || !isCollection(document.contents)) return undefined;
  try {
    return { value: document.toJS() as Value };
  } catch {
    return undefined; // a star that begins a word is taken for an alias
  }
}

export function describeValue(key: Key, value: Value): string {
  const isOn = key.kind.endsWith("switch") ? switchIn(value) : undefined;
  if (isOn !== undefined) return isOn ? "On" : "Off";
  const names = choicesIn(key, value)?.map((name) => choiceLabel(key.name, name));
  return names ? [...new Set(names)].join(", ") : textOf(key, value);
}
