// Which control each key has: by its name for a few, and else by its kind of value.
import type { Key, ValueKind } from "../../engine/types";
import { choicePicture } from "../../gallery/choice-pictures";
import { ListField } from "../../lists/list-field";
import { rowOf } from "../wording";
import type { Control } from "./control";
import { DIFFICULTY, MENU } from "./menu";
import { OWN_PICTURE } from "./own-picture";
import { SWITCH, SWITCH_OR_LENGTH } from "./switch";
import { COLOR, SLIDER, STEPPER, TEXT } from "./text";
import { QUESTIONS, TICKS } from "./ticks";
import { TILES } from "./tiles";
import { TOPIC } from "./topic";

const ROSTER: Control = {
  View: ({ setting, aria }) => (
    <div role="group" {...aria} aria-invalid={undefined}>
      <ListField setting={setting} />
    </div>
  ),
  canShow: () => true,
};

const BY_NAME: Record<string, Control> = {
  difficulty: DIFFICULTY,
  lesson: TOPIC,
  roster: ROSTER,
  questions: QUESTIONS,
  "cover-art": OWN_PICTURE,
  "back-art": OWN_PICTURE,
  outputs: TICKS,
  "front-matter": TICKS,
  "back-matter": TICKS,
};

const BY_KIND: Partial<Record<ValueKind, Control>> = {
  switch: SWITCH,
  "length-or-switch": SWITCH_OR_LENGTH,
  color: COLOR,
};

export function controlFor(key: Key): Control {
  const own = rowOf(BY_NAME, key.name) ?? BY_KIND[key.kind];
  if (own) return own;
  if (key.choices.some(({ name }) => choicePicture(key.name, name))) return TILES;
  if (key.choices.length > 0) return MENU;
  if (key.kind !== "whole" || key.defaultValue === undefined) return TEXT;
  return key.most === 100 ? SLIDER : STEPPER;
}
