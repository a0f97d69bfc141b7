// The changes that a diagnostic advises, so that one click can make them.
import type { Diagnostic, Key } from "../engine/types";
import { editConfig, setValueIn, valueOf, type Setting } from "../project/config";
import { entryNumbers } from "./entries";
import { inheritedValue } from "./inherited";
import { findKey } from "./keys";
import { describeSetting, isValueOf } from "./plain-words";
import { keyLabel } from "./wording";

export interface Remedy {
  label: string;
  apply: () => void;
}

interface Change {
  key: Key;
  value: string;
}

/** Such as "use grid: square and shape: none", up to the end of its clause. */
const ADVICE = /\b(?:use|add|set|or) ((?:[a-z-]+: [\w.-]*\w(?: and )?)+)/g;
/** The engine names a size that would do without the colon of a setting. */
const SIZE_THAT_WOULD_DO = /^(?:try )?size (\d+(?:x\d+)?)/;
const IS_IDLE = /^[a-z-]+ (has no effect|is not shown)/;

function changesIn(advice: string): Change[] {
  const changes = advice.split(" and ").map((pair) => {
    const [name = "", value = ""] = pair.split(": ");
    const key = findKey(name);
    return key && isValueOf(key, value) ? { key, value } : undefined;
  });
  return changes.every((change) => change !== undefined) ? changes : [];
}

function advised({ hint = "", entry }: Diagnostic): Remedy[] {
  // Other sections may be sound as they are.
  const placeOf = (key: Key): Setting =>
    key.mayBeInEntry && entryNumbers.value.includes(entry) ? { key: key.name, entry } : { key: key.name };
  const isNew = ({ key, value }: Change) =>
    value !== (valueOf(placeOf(key)) ?? inheritedValue(key, placeOf(key).entry));
  return [...hint.replace(SIZE_THAT_WOULD_DO, "use size: $1").matchAll(ADVICE)]
    .map(([, advice = ""]) => changesIn(advice).filter(isNew))
    .filter((changes) => changes.length > 0)
    .map((changes) => ({
      label: `Use ${changes.map(({ key, value }) => describeSetting(key, value)).join(" and ")}`,
      apply: () =>
        editConfig((document) => {
          for (const { key, value } of changes) setValueIn(document, placeOf(key), value);
        }),
    }));
}

function clearing(setting: Setting): Remedy {
  return {
    label: `Clear “${keyLabel(setting.key)}”`,
    apply: () => editConfig((document) => setValueIn(document, setting, undefined)),
  };
}

export function remediesFor(diagnostic: Diagnostic, setting: Setting | undefined): Remedy[] {
  const isIdle = setting && IS_IDLE.test(diagnostic.message) && valueOf(setting) !== undefined;
  return isIdle ? [clearing(setting)] : advised(diagnostic);
}
