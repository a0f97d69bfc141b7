// Reads and edits the config's YAML, keeping its comments and its order.
import { computed } from "@preact/signals";
import { Document, isMap, isScalar, isSeq, parseDocument } from "yaml";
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
  return errors.length === 0 && (contents === null || isMap(contents));
});

function pathOf({ key, entry }: Setting): (string | number)[] {
  return entry ? ["mazes", entry - 1, key] : [key];
}

export function valueIn(document: Document, setting: Setting): Value | undefined {
  const node: unknown = document.getIn(pathOf(setting), true);
  if (isScalar(node)) return typeof node.value === "string" ? node.value : "";
  return isSeq(node) || isMap(node) ? (node.toJS(document) as Value) : undefined;
}

/** Without a value, it removes the key. */
export function setValueIn(document: Document, setting: Setting, value: Value | undefined): void {
  const path = pathOf(setting);
  if (value === undefined) {
    if (document.hasIn(path)) document.deleteIn(path);
    return;
  }
  const isFlatList = Array.isArray(value) && value.every((item) => typeof item === "string");
  const node = document.createNode(value, { flow: isFlatList });
  const before: unknown = document.getIn(path, true);
  if ((isScalar(before) || isSeq(before)) && before.comment) node.comment = before.comment;
  document.setIn(path, node);
}

/** The value as it is written now. A component that calls this is drawn again when it changes. */
export function valueOf(setting: Setting): Value | undefined {
  return isConfigReadable.value ? valueIn(config.value, setting) : undefined;
}

/** Any number of edits, and perhaps other files, as one step of undo. */
export function editConfig(edit: (document: Document) => void, { source, files }: { source?: string; files?: Record<string, Blob> } = {}): void {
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
    { source: pathOf(setting).join("/") },
  );
}
