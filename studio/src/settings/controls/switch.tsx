import { switchIn } from "../values";
import type { Control, ControlProps } from "./control";

function Switch({ value, inherited, aria, onChange }: ControlProps) {
  // A length, as of a frame, means that there is one.
  const isOn = switchIn(value ?? inherited ?? "false") ?? true;
  return (
    <input
      type="checkbox"
      role="switch"
      class="switch"
      {...aria}
      checked={isOn}
      onChange={() => onChange(String(!isOn))}
    />
  );
}

function SwitchOrLength(props: ControlProps) {
  return (
    <>
      <Switch {...props} />
      {switchIn(props.value) && (
        <button type="button" class="link" onClick={props.onType}>
          Give its size…
        </button>
      )}
    </>
  );
}

export const SWITCH: Control = { View: Switch, canShow: (_, value) => switchIn(value) !== undefined };
export const SWITCH_OR_LENGTH: Control = { ...SWITCH, View: SwitchOrLength };
