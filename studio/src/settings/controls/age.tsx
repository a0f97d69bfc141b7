// A difficulty, chosen by the pupils' age.
import { choicesIn } from "../values";
import { choiceLabel, rowOf } from "../wording";
import type { Control, ControlProps } from "./control";

/** A guide of our own, which follows no curriculum. */
const AGES: Record<string, string> = {
  preschool: "3–4",
  beginner: "5–6",
  easy: "7–8",
  medium: "9–10",
  hard: "11–12",
  expert: "13+",
};

function Ages({ of: key, value, inherited, aria, onChange }: ControlProps) {
  const [chosen] = choicesIn(key, value ?? inherited) ?? [];
  return (
    <div class="ages" role="radiogroup" {...aria} aria-invalid={undefined}>
      {key.choices
        .filter(({ name }) => rowOf(AGES, name))
        .map(({ name }) => (
          <label key={name}>
            <input type="radio" name={aria.id} checked={name === chosen} onChange={() => onChange(name)} />
            <strong>{rowOf(AGES, name)}</strong> <span>{choiceLabel(key.name, name)}</span>
          </label>
        ))}
    </div>
  );
}

export const AGE: Control = {
  View: Ages,
  canShow: (key, value) => choicesIn(key, value)?.length === 1,
  label: "Age, or how hard",
};
