// Reads and edits the config's YAML, keeping its comments and its order.
import { computed } from "@preact/signals";
import {
  isAlias,
  isCollection,
  isMap,
  isNode,
  isScalar,
  isSeq,
  parseDocument,
  visit,
  YAMLMap,
  type Document,
  type Pair,
  type YAMLSeq,
} from "yaml";
import { changeProject, project } from "./store";

/** As the engine reads it: a scalar is the text that was written, whatever it looks like. */
export type Value = string | Value[] | { [key: string]: Value };

/** A key at the top level, or with `entry`, counted from 1, a key of that entry of `mazes`. */
export interface Setting {
  key: string;
  entry?: number;
}

export function parseConfig(text: string): Document {
  return parseDocument(text, { schema: "failsafe" });
}

export function configText(config: Document): string {
  return config.toString({ lineWidth: 0, flowCollectionPadding: false });
}

export const config = computed(() => parseConfig(project.value?.text ?? ""));

/** The form cannot edit a config that is not yet sound YAML. */
export const isConfigReadable = computed(() => {
  const { errors, contents } = config.value;
  if (errors.length > 0 || (contents !== null && !isMap(contents))) return false;
  try {
    config.value.toJS();
    return true;
  } catch {
    return false; // an alias of nothing, or too many aliases
  }
});

/** The form in which the engine compares names, so that "Wall Colour" is `wall-color`. */
export function folded(name: string): string {
  return name
    .toLowerCase()
    .replaceAll("colour", "color")
    .replaceAll("centre", "center")
    .replaceAll("&", "and")
    .replace(/[-_'\s]/g, "");
}

function pairIn(map: unknown, key: string): Pair | undefined {
  const name = folded(key);
  return isMap(map) ? map.items.find((pair) => folded(String(pair.key)) === name) : undefined;
}

/** The list of `mazes`, if there is one. */
export function entriesIn(document: Document): YAMLSeq | undefined {
  const list = pairIn(document.contents, "mazes")?.value;
  return isSeq(list) ? list : undefined;
}

function resolved(document: Document, node: unknown): unknown {
  return isAlias(node) ? node.resolve(document) : node;
}

function mapOf(document: Document, entry: number | undefined): unknown {
  return entry ? resolved(document, entriesIn(document)?.items[entry - 1]) : document.contents;
}

export function valueIn(document: Document, { key, entry }: Setting): Value | undefined {
  const node = resolved(document, pairIn(mapOf(document, entry), key)?.value);
  if (isScalar(node)) return typeof node.value === "string" ? node.value : "";
  return isCollection(node) ? (node.toJS(document) as Value) : undefined;
}

/** Writes out each alias of a node, or of a part of it, so that the node can go or move. */
export function expandAliasesOf(document: Document, node: unknown): void {
  if (!isNode(node)) return;
  const parts = new Set<unknown>();
  visit(node, (_, part) => void parts.add(part));
  visit(document, {
    Alias(_, alias) {
      const source = alias.resolve(document);
      return source && parts.has(source) ? document.createNode(source.toJS(document)) : undefined;
    },
  });
}

/** A comment above the key may be about all that follows, so it stays. */
function removePair(document: Document, map: YAMLMap, pair: Pair): void {
  const index = map.items.indexOf(pair);
  map.items.splice(index, 1);
  if (!isNode(pair.key)) return;
  const { commentBefore, spaceBefore } = pair.key;
  const next = map.items[index]?.key;
  if (isNode(next)) {
    if (spaceBefore) next.spaceBefore = true;
    if (commentBefore) next.commentBefore = [commentBefore, next.commentBefore].filter(Boolean).join("\n");
  } else if (commentBefore) {
    document.comment = [commentBefore, document.comment].filter(Boolean).join("\n");
  }
}

/** Gives the top level or an entry as a map of its own, even if it was empty or an alias. */
function mapToEdit(document: Document, entry: number | undefined): YAMLMap {
  const found = mapOf(document, entry);
  const items = entriesIn(document)?.items ?? [];
  if (entry) expandAliasesOf(document, found);
  const own = entry ? items[entry - 1] : found;
  if (isMap(own)) return own;
  const map = new YAMLMap();
  if (entry) items[entry - 1] = map;
  else document.contents = map;
  return map;
}

/** Without a value, it removes the key. */
export function setValueIn(document: Document, setting: Setting, value: Value | undefined): void {
  if (value === undefined && !pairIn(mapOf(document, setting.entry), setting.key)) return;
  const map = mapToEdit(document, setting.entry);
  const pair = pairIn(map, setting.key);
  expandAliasesOf(document, pair?.value);
  if (value === undefined) {
    if (pair) removePair(document, map, pair);
    return;
  }
  const isFlatList = Array.isArray(value) && value.every((item) => typeof item === "string");
  const node = document.createNode(value, { flow: isFlatList });
  if (pair) {
    if (isNode(pair.value)) node.comment = pair.value.comment;
    pair.value = node;
    return;
  }
  // An emptied map was written as {}, and should not go on in braces.
  if (map.items.length === 0) map.flow = false;
  const entries = pairIn(map, "mazes");
  const place = entries ? map.items.indexOf(entries) : map.items.length;
  map.items.splice(place, 0, document.createPair(setting.key, node));
}

/** The setting that is written at this place in the text, with its key as it is spelled there. */
export function settingAt(document: Document, offset: number): Setting | undefined {
  const holds = (first: unknown, last: unknown) =>
    isNode(first) &&
    isNode(last) &&
    (first.range?.[0] ?? Infinity) <= offset &&
    offset <= (last.range?.[1] ?? -1);
  const keyIn = (map: unknown) => {
    const pair = isMap(map) ? map.items.findLast(({ key, value }) => holds(key, value ?? key)) : undefined;
    return pair && String(pair.key);
  };
  const entries = entriesIn(document)?.items ?? [];
  const index = entries.findLastIndex((entry) => keyIn(entry) !== undefined);
  const key = keyIn(index < 0 ? document.contents : entries[index]);
  if (key === undefined) return undefined;
  return index < 0 ? { key } : { key, entry: index + 1 };
}

/** The value as it is written now. A component that calls this is drawn again when it changes. */
export function valueOf(setting: Setting): Value | undefined {
  return isConfigReadable.value ? valueIn(config.value, setting) : undefined;
}

/** Any number of edits, and perhaps other files, as one step of undo. */
export function editConfig(
  edit: (document: Document) => void,
  { source, files }: { source?: string; files?: Record<string, Blob> } = {},
): void {
  if (!isConfigReadable.peek()) return;
  changeProject((before) => {
    const document = parseConfig(before.text);
    edit(document);
    return { text: configText(document), files: files ?? before.files };
  }, source);
}

export function setValue(setting: Setting, value: Value | undefined): void {
  editConfig(
    (document) => {
      setValueIn(document, setting, value);
    },
    { source: `${setting.entry ?? 0}/${setting.key}` },
  );
}
