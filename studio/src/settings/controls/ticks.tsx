// Ticking any number of choices.
import type { Key } from "../../engine/types";
import { ListField } from "../../lists/list-field";
import type { Value } from "../../project/config";
import { findChoice } from "../keys";
import { choicesIn } from "../values";
import { choiceLabel } from "../wording";
import type { Control, ControlProps } from "./control";

/** Whatever else the list holds, such as a page of the user's own, keeps its place. */
function Ticks({ of: key, value, inherited, aria, onChange }: ControlProps) {
  const shown = value ?? inherited ?? [];
  const written = typeof shown === "string" ? shown.split(",").map((item) => item.trim()) : [shown].flat();
  const items = written.filter((item) => item !== "none" && item !== "");
  const rankOf = (item: Value) =>
    key.choices.findIndex((choice) => typeof item === "string" && choice === findChoice(key, item));
  const toggle = (name: string, rank: number) => {
    const others = items.filter((item) => rankOf(item) !== rank);
    if (others.length === items.length)
      others.splice(others.findLastIndex((item) => rankOf(item) < rank) + 1, 0, name);
    if (others.length > 0) onChange(others);
    else onChange(key.name.endsWith("-matter") ? "none" : undefined);
  };
  return (
    <div class="ticks" role="group" {...aria} aria-invalid={undefined}>
      {key.choices.map(({ name }, rank) => (
        <label key={name}>
          <input
            type="checkbox"
            checked={items.some((item) => rankOf(item) === rank)}
            onChange={() => toggle(name, rank)}
          />
          {choiceLabel(key.name, name)}
        </label>
      ))}
    </div>
  );
}

function namesAFile(key: Key, value: Value | undefined): boolean {
  return typeof value === "string" && value.includes(".") && !choicesIn(key, value);
}

function Questions(props: ControlProps) {
  const { of: key, setting, value, inherited } = props;
  const hasFile = namesAFile(key, value ?? inherited);
  return (
    <>
      {!hasFile && <Ticks {...props} />}
      <ListField setting={setting} />
    </>
  );
}

export const TICKS: Control = {
  View: Ticks,
  canShow: (key, value) => value === "none" || choicesIn(key, value) !== undefined,
};
export const QUESTIONS: Control = {
  View: Questions,
  canShow: (key, value) => namesAFile(key, value) || TICKS.canShow(key, value),
};
