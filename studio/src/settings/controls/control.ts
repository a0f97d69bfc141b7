import type { FunctionComponent } from "preact";
import type { Key } from "../../engine/types";
import type { Setting, Value } from "../../project/config";

export interface ControlProps {
  of: Key;
  setting: Setting;
  /** As it is written. */
  value: Value | undefined;
  /** What holds while there is no value. */
  inherited: Value | undefined;
  /** These tie the control to its label, its help and its problems. */
  aria: { id: string; "aria-labelledby": string; "aria-describedby": string; "aria-invalid"?: true };
  onChange: (value: Value | undefined) => void;
  /** Asks for the value as text, beside the control. */
  onType: () => void;
}

export interface Control {
  View: FunctionComponent<ControlProps>;
  /** A value that it cannot show is given as text as well. */
  canShow: (key: Key, value: Value) => boolean;
  /** In place of the key's own. */
  label?: string;
}
