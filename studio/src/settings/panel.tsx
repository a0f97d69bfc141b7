// The project's settings, as a form or as the config's text.
import { createPortal } from "preact";
import { useState } from "preact/hooks";
import type { Diagnostic } from "../engine/types";
import { ListDialog } from "../lists/list-field";
import { ConfigText } from "./config-text";
import { FileDrop } from "./files/drop";
import { SettingsForm } from "./form";
import "./settings.css";
import "./controls/controls.css";

export function SettingsPanel() {
  const [text, setText] = useState<{ at: Diagnostic | undefined }>();
  return (
    <div class="settings">
      <button
        type="button"
        class="link settings-view"
        onClick={() => setText(text ? undefined : { at: undefined })}
      >
        {text ? "Back to the settings" : "Edit as text"}
      </button>
      {text ? <ConfigText first={text.at} /> : <SettingsForm onShowText={(at) => setText({ at })} />}
      {/* On a narrow screen the panel may be hidden, and a dialog inside it would be too. */}
      {createPortal(
        <>
          <FileDrop />
          <ListDialog />
        </>,
        document.body,
      )}
    </div>
  );
}
