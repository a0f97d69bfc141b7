// Choosing from a menu.
import type { Key } from "../../engine/types";
import type { Value } from "../../project/config";
import { project } from "../../project/store";
import { findChoice, takesList } from "../keys";
import { choicesIn } from "../values";
import { asSentence, choiceLabel, rowOf } from "../wording";
import type { Control, ControlProps } from "./control";

/** No choice has an empty name. */
const TYPED = "";

function isOwnFile(value: Value | undefined): value is string {
  return typeof value === "string" && rowOf(project.value?.files, value) !== undefined;
}

function oneChoiceIn(key: Key, value: Value | undefined): string | undefined {
  if (isOwnFile(value)) return value;
  const names = choicesIn(key, value);
  return names?.length === 1 ? names[0] : undefined;
}

function Select({ of: key, value, inherited, aria, onChange, onType }: ControlProps) {
  const chosen = oneChoiceIn(key, value ?? inherited);
  return (
    <select
      {...aria}
      value={chosen ?? TYPED}
      onChange={({ currentTarget }) =>
        currentTarget.value === TYPED ? onType() : onChange(currentTarget.value)
      }
    >
      {isOwnFile(chosen) && <option value={chosen}>{chosen}</option>}
      {key.choices.map(({ name }) => (
        <option key={name} value={name}>
          {choiceLabel(key.name, name)}
        </option>
      ))}
      {(key.kind !== "choice" || !chosen) && (
        <option value={TYPED}>{takesList(key) ? "Several in turn…" : "Something else…"}</option>
      )}
    </select>
  );
}

function Menu(props: ControlProps) {
  const { of: key, value, inherited } = props;
  const description = findChoice(key, oneChoiceIn(key, value ?? inherited) ?? "")?.description;
  return (
    <>
      <Select {...props} />
      {description && ["page", "algorithm"].includes(key.name) && (
        <p class="field-help">{asSentence(description)}</p>
      )}
    </>
  );
}

/** A level, or the two ends of a ramp such as easy..hard. */
function levelsIn(key: Key, value: Value | undefined): string[] | undefined {
  const ends = typeof value === "string" ? value.split("..") : [];
  return ends.length === 1 || ends.length === 2 ? choicesIn(key, ends) : undefined;
}

function Difficulty(props: ControlProps) {
  const { of: key, value, inherited, onChange } = props;
  const [first, last] = levelsIn(key, value ?? inherited) ?? [];
  const levels = key.choices.map(({ name }) => name);
  const harderThan = (level: Value | undefined) =>
    typeof level === "string" && level !== "none" ? levels.slice(levels.indexOf(level) + 1) : [];
  const choose = (from: Value | undefined, to = "") =>
    onChange(typeof from === "string" && harderThan(from).includes(to) ? `${from}..${to}` : from);
  return (
    <div class="control-row">
      <Select {...props} value={first ?? value ?? inherited} onChange={(level) => choose(level, last)} />
      {harderThan(first).length > 0 && (
        <select
          aria-label="Getting harder"
          value={last ?? ""}
          onChange={({ currentTarget }) => choose(first, currentTarget.value)}
        >
          <option value="">throughout</option>
          {harderThan(first).map((level) => (
            <option key={level} value={level}>
              rising to {level}
            </option>
          ))}
        </select>
      )}
    </div>
  );
}

function isLevelOrRising(key: Key, value: Value): boolean {
  const [first, last] =
    levelsIn(key, value)?.map((level) => key.choices.findIndex(({ name }) => name === level)) ?? [];
  return first !== undefined && (last === undefined || (first > 0 && first < last));
}

export const MENU: Control = { View: Menu, canShow: (key, value) => oneChoiceIn(key, value) !== undefined };
export const DIFFICULTY: Control = { View: Difficulty, canShow: isLevelOrRising };
