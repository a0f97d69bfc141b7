// Which setting each of the engine's errors and warnings belongs to.
import { computed, signal } from "@preact/signals";
import { CONFIG_NAME, type Diagnostic } from "../engine/types";
import { diagnostics } from "../project/build";
import { config, isConfigReadable, settingAt, valueOf, type Setting } from "../project/config";
import { project } from "../project/store";
import { entryNumbers } from "./entries";
import { findKey } from "./keys";

export interface Problem {
  diagnostic: Diagnostic;
  setting: Setting | undefined;
}

/** The setting that the user has asked to see. Whatever hides it opens, and its field takes the focus. */
export const wantedSetting = signal<Setting | undefined>(undefined);

export function isSameSetting(one: Setting | undefined, other: Setting): boolean {
  return one?.key === other.key && one.entry === other.entry;
}

export function isInConfig({ file, line }: Diagnostic): boolean {
  return file === CONFIG_NAME && line > 0;
}

/** Where a diagnostic points in the config's text. The engine counts characters, and JavaScript halves of some. */
export function spanOf({ line, column, length }: Diagnostic, text: string): [start: number, end: number] {
  const lines = text.split("\n");
  const lineStart = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0);
  const characters = Array.from(lines[line - 1] ?? "");
  const offsetOf = (count: number) => lineStart + characters.slice(0, count).join("").length;
  const before = Math.max(column - 1, 0);
  return [offsetOf(before), offsetOf(before + length)];
}

/** A fault found in an entry belongs to the top level if the entry has its value from there. */
function settingNamed({ key, entry }: Diagnostic): Setting | undefined {
  if (!key) return undefined;
  const isInherited = valueOf({ key, entry }) === undefined && valueOf({ key }) !== undefined;
  return entryNumbers.value.includes(entry) && findKey(key)?.mayBeInEntry && !isInherited
    ? { key, entry }
    : { key };
}

export function settingOf(diagnostic: Diagnostic): Setting | undefined {
  if (!isConfigReadable.value) return undefined;
  const written = isInConfig(diagnostic)
    ? settingAt(config.value, spanOf(diagnostic, project.value?.text ?? "")[0])
    : undefined;
  const isOfThatLine = written && (!diagnostic.key || findKey(written.key)?.name === diagnostic.key);
  const setting = isOfThatLine ? written : settingNamed(diagnostic);
  const key = setting && findKey(setting.key);
  return key && (key.mayBeInEntry || !setting.entry) ? { ...setting, key: key.name } : undefined;
}

export const problems = computed<Problem[]>(() =>
  diagnostics.value.map((diagnostic) => ({ diagnostic, setting: settingOf(diagnostic) })),
);

export function diagnosticsAt(setting: Setting): Diagnostic[] {
  return problems.value
    .filter((problem) => isSameSetting(problem.setting, setting))
    .map(({ diagnostic }) => diagnostic);
}
