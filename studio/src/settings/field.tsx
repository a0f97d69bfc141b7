// One setting: its label, its control, its help, and the problems that it causes.
import { RotateCcw } from "lucide-preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import type { Key } from "../engine/types";
import { valueOf, type Setting, type Value } from "../project/config";
import { chooseValue } from "./choosing";
import type { Control, ControlProps } from "./controls/control";
import { controlFor } from "./controls/table";
import { TextBox } from "./controls/text";
import { countOfOverrides, entryNumbers } from "./entries";
import { FileChooser } from "./files/chooser";
import { inheritedValue } from "./inherited";
import { findKey, takesList } from "./keys";
import { ProblemNotice } from "./problem-notice";
import { diagnosticsAt, isSameSetting, wantedSetting } from "./problems";
import { describeValue } from "./values";
import { counted, keyHelp, keyLabel, rowOf } from "./wording";

const TYPING_HELP: Record<string, string> = {
  difficulty: "A score, such as 150, or a rise, such as 50..80. Easy is about 90, and hard about 360.",
  page: "Width by height, such as 6x9in or 148x210mm.",
};

function typingHelp(key: Key): string | undefined {
  const isInTurn = takesList(key) && key.kind !== "yaml";
  return (
    rowOf(TYPING_HELP, key.name) ??
    (isInTurn ? "With commas between. The mazes take them in turn." : undefined)
  );
}

function overridesNote(key: Key): string {
  const count = key.mayBeInEntry ? countOfOverrides(key.name) : 0;
  if (count === 0) return key.name === "count" && entryNumbers.value.length > 1 ? "In each section." : "";
  if (count === entryNumbers.value.length) return "Every section has its own, so this changes nothing.";
  return `${counted(count, "section")} ${count === 1 ? "has its" : "have their"} own.`;
}

interface Props {
  of: Key;
  entry?: number;
  showsDefault?: boolean;
  /** By key, in place of the usual ones. */
  controls?: Record<string, Control>;
}

export function Field({ of: key, entry, showsDefault, controls }: Props) {
  const setting: Setting = { key: key.name, entry };
  const id = useId();
  const element = useRef<HTMLDivElement>(null);
  const [isTyping, setIsTyping] = useState(false);
  const control = rowOf(controls, key.name) ?? controlFor(key);
  const value = valueOf(setting);
  const inherited = inheritedValue(key, entry);
  const diagnostics = diagnosticsAt(setting);
  const shown = value ?? inherited;
  const hasTextBox = isTyping || (shown !== undefined && !control.canShow(key, shown));

  const focus = () =>
    element.current
      ?.querySelector<HTMLElement>(".field-control :is(input, select, textarea, button)")
      ?.focus();
  const isWanted = isSameSetting(wantedSetting.value, setting);
  useEffect(() => {
    if (!isWanted) return;
    wantedSetting.value = undefined;
    focus();
    element.current?.scrollIntoView({ block: "center" });
  }, [isWanted]);

  const choose = (next: Value | undefined) => {
    setIsTyping(false);
    chooseValue(setting, next);
  };
  const reset = () => {
    choose(undefined);
    focus();
  };
  const props: ControlProps = {
    of: key,
    setting,
    value,
    inherited,
    aria: {
      id,
      "aria-labelledby": `${id}-label`,
      "aria-describedby": `${id}-notes`,
      "aria-invalid": diagnostics.some(({ severity }) => severity !== "warning") || undefined,
    },
    onChange: choose,
    onType: () => setIsTyping(true),
  };
  const label = control.label ?? keyLabel(key.name);
  const usual = inherited === undefined ? "" : describeValue(key, inherited);
  const defaultNote = showsDefault && value !== undefined && usual ? `Default: ${usual}.` : "";
  const help = [(hasTextBox && typingHelp(key)) || keyHelp(key), entry ? "" : overridesNote(key), defaultNote]
    .filter(Boolean)
    .join(" ");

  return (
    <div class="field" ref={element} data-key={key.name}>
      <div class="field-head">
        <label id={`${id}-label`} for={id}>
          {label}
        </label>
        {value !== undefined && (
          <button
            type="button"
            class="field-reset"
            aria-label={`Reset: ${label}`}
            title={usual ? `Back to ${usual}` : "Clear"}
            onClick={reset}
          >
            <RotateCcw size={14} aria-hidden />
          </button>
        )}
      </div>
      <div class="field-control">
        <control.View {...props} />
        <FileChooser setting={setting} />
        {hasTextBox && (
          <div class="field-typed" onFocusIn={() => setIsTyping(true)}>
            <span id={`${id}-typed-label`} hidden>
              typed
            </span>
            <TextBox
              {...props}
              aria={{ ...props.aria, id: `${id}-typed`, "aria-labelledby": `${id}-label ${id}-typed-label` }}
              onChange={(next) => chooseValue(setting, next)}
            />
          </div>
        )}
      </div>
      <div class="field-notes" id={`${id}-notes`}>
        {help && <p class="field-help">{help}</p>}
        {diagnostics.map((diagnostic, index) => (
          <ProblemNotice key={index} diagnostic={diagnostic} onRemedy={focus} />
        ))}
      </div>
    </div>
  );
}

export function Fields({ names, ...props }: { names: string[] } & Omit<Props, "of">) {
  const keys = names.map(findKey).filter((key) => key !== undefined);
  return (
    <div class="fields">
      {keys.map((key) => (
        <Field key={key.name} of={key} {...props} />
      ))}
    </div>
  );
}
