// Controls that are typed in: text, numbers and colours.
import { Minus, Plus } from "lucide-preact";
import { useState } from "preact/hooks";
import { Button } from "../../ui/button";
import { Notice } from "../../ui/notice";
import { describeValue, readTyped, textOf } from "../values";
import { keyLabel } from "../wording";
import type { Control, ControlProps } from "./control";

/** Text that may be longer than this has several lines. */
const LONGEST_LINE = 1000;

export function TextBox({ of: key, value, inherited, aria, onChange }: ControlProps) {
  // What is typed, such as "cat, ", stays in the box for as long as the value is what it stood for.
  const [draft, setDraft] = useState<{ typed: string; standsFor: string }>();
  const written = textOf(key, value);
  const text = draft?.standsFor === written ? draft.typed : written;
  const attributes = {
    ...aria,
    value: text,
    placeholder: inherited === undefined ? undefined : describeValue(key, inherited),
    autocomplete: "off",
    onInput: ({ currentTarget: { value: typed } }: { currentTarget: { value: string } }) => {
      const read = readTyped(key, typed);
      setDraft({ typed, standsFor: read ? textOf(key, read.value) : written });
      if (read) onChange(read.value);
    },
  };
  const [isLong] = useState(
    key.kind === "yaml" || (key.placeholder === "TEXT" && key.most > LONGEST_LINE) || written.includes("\n"),
  );
  return (
    <>
      {isLong ? (
        <textarea rows={4} {...attributes} />
      ) : (
        <input
          type="text"
          inputMode={key.kind === "whole" && key.least >= 0 ? "numeric" : "text"}
          {...attributes}
        />
      )}
      {!readTyped(key, text) && (
        <Notice isWarning>This is not used yet. Close each bracket and quotation mark.</Notice>
      )}
    </>
  );
}

function Stepper(props: ControlProps) {
  const { of: key, value, inherited, onChange } = props;
  const number = Number(value ?? inherited);
  const step = (by: number) => onChange(String(Math.min(Math.max(number + by, key.least), key.most)));
  const canStep = Number.isInteger(number);
  return (
    <div class="control-row stepper">
      <TextBox {...props} />
      <Button
        icon={Minus}
        label={`Lower: ${keyLabel(key.name)}`}
        disabled={!canStep}
        onClick={() => step(-1)}
      />
      <Button
        icon={Plus}
        label={`Raise: ${keyLabel(key.name)}`}
        disabled={!canStep}
        onClick={() => step(1)}
      />
    </div>
  );
}

function Slider(props: ControlProps) {
  const { of: key, value, inherited, onChange } = props;
  return (
    <div class="control-row stepper">
      <TextBox {...props} />
      <input
        type="range"
        aria-label={`Slider: ${keyLabel(key.name)}`}
        min={key.least}
        max={key.most}
        value={Number(value ?? inherited) || 0}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
    </div>
  );
}

/** The browser's picker takes only #rrggbb, which is how a canvas gives back any colour. */
function asHex(color: string): string {
  const canvas = document.createElement("canvas").getContext("2d");
  if (!canvas) return color;
  canvas.fillStyle = color.replace(/[-_ ]/g, "");
  return canvas.fillStyle;
}

function ColorPicker(props: ControlProps) {
  const { of: key, value, inherited, onChange } = props;
  return (
    <div class="control-row">
      <TextBox {...props} inherited={inherited ?? "A name, such as navy"} />
      <input
        type="color"
        aria-label={`Pick: ${keyLabel(key.name)}`}
        value={asHex(textOf(key, value ?? inherited))}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
    </div>
  );
}

export const TEXT: Control = { View: TextBox, canShow: () => true };
export const STEPPER: Control = { View: Stepper, canShow: () => true };
export const SLIDER: Control = { View: Slider, canShow: () => true };
export const COLOR: Control = { View: ColorPicker, canShow: () => true };
