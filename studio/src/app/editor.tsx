// The settings beside the pages. On a narrow screen they take turns.
import { Redo2, Undo2 } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { DownloadButtons } from "../download/buttons";
import { Preview } from "../preview/preview";
import { canRedo, canUndo, redo, undo } from "../project/store";
import { SavingButtons } from "../saving/buttons";
import { SettingsPanel } from "../settings/panel";
import { Button } from "../ui/button";

/** A dialog's fields keep the browser's own undo, since they are not yet part of the project. */
function undoByKeyboard(event: KeyboardEvent): void {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || document.querySelector("dialog[open]")) return;
  const letter = event.key.toLowerCase();
  if (letter !== "z" && letter !== "y") return;
  event.preventDefault();
  if (letter === "y" || event.shiftKey) redo();
  else undo();
}

export function EditorActions() {
  return (
    <>
      <Button look="quiet" icon={Undo2} label="Undo" disabled={!canUndo.value} onClick={undo} />
      <Button look="quiet" icon={Redo2} label="Redo" disabled={!canRedo.value} onClick={redo} />
      <SavingButtons />
      <DownloadButtons />
    </>
  );
}

export function Editor() {
  const [part, setPart] = useState<"settings" | "pages">("pages");
  useEffect(() => {
    addEventListener("keydown", undoByKeyboard);
    return () => removeEventListener("keydown", undoByKeyboard);
  }, []);
  return (
    <div class="editor" data-part={part}>
      <h1 class="for-screen-readers">My project</h1>
      <section class="editor-settings" aria-label="Settings">
        <SettingsPanel />
      </section>
      <section class="editor-pages" aria-label="Pages">
        <Preview />
      </section>
      <div class="editor-switch">
        <Button aria-pressed={part === "settings"} onClick={() => setPart("settings")}>
          Settings
        </Button>
        <Button aria-pressed={part === "pages"} onClick={() => setPart("pages")}>
          Pages
        </Button>
      </div>
    </div>
  );
}
