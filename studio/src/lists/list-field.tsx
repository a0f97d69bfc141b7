// What the settings show of a class list or of questions, and the ways into the dialog.
import { signal } from "@preact/signals";
import { ListChecks, Pencil, Plus, Trash2, Users } from "lucide-preact";
import { config, isConfigReadable, type Setting } from "../project/config";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Notice } from "../ui/notice";
import { placeForQuestions } from "./accept";
import { ListEditor } from "./editor";
import { CLASS_LIST, kindOf, QUESTIONS } from "./kinds";
import "./lists.css";
import { readList, summaryOf, useLatest, type List } from "./reading";
import { fileNameIn, removeList, storedList } from "./stored";

const NAMES_SHOWN = 4;

/** Without a setting, the user has yet to say what the file is. */
const inDialog = signal<{ setting?: Setting; file?: File } | undefined>(undefined);

function close(): void {
  inDialog.value = undefined;
}

function Summary({ setting, list }: { setting: Setting; list: List }) {
  const kind = kindOf(setting.key);
  const reading = useLatest((signal) => readList(kind, list, signal), Object.values(list));
  if (!reading) return <div class="muted">Reading…</div>;
  if (!reading.isSound || !reading.table) return <strong>This list needs a look</strong>;
  const used = reading.table.rows.filter(({ use }) => use === "used");
  return (
    <div>
      <strong>{summaryOf(kind, reading.table)}</strong>
      <p class="muted">
        {used
          .slice(0, NAMES_SHOWN)
          .map(({ text }) => text)
          .join(", ")}
        {used.length > NAMES_SHOWN && "…"}
      </p>
    </div>
  );
}

/** The control for the key `roster`, or for a file of `questions`: a summary, and a dialog to edit it. */
export function ListField({ setting }: { setting: Setting }) {
  const kind = kindOf(setting.key);
  const list = storedList(setting);
  const isNamed = fileNameIn(config.value, setting) !== undefined;
  const title = kind.title.toLowerCase();
  return (
    <div class="list-field" data-state={list ? "present" : isNamed ? "missing" : "none"}>
      {list && <Summary setting={setting} list={list} />}
      {!list && isNamed && <p>This project needs {kind.some}, which did not come with it.</p>}
      <Button
        look={!list && isNamed ? "primary" : "plain"}
        icon={list ? Pencil : Plus}
        aria-label={list && `Edit the ${title}`}
        onClick={() => (inDialog.value = { setting })}
      >
        {list ? "Edit" : `Add ${kind.some}`}
      </Button>
      {isNamed && (
        <Button
          look="quiet"
          icon={Trash2}
          label={`Remove the ${title}`}
          onClick={() => removeList(setting)}
        />
      )}
    </div>
  );
}

/** It always asks what the file is, since a project may have both a class list and questions. */
export function openDroppedList(file: File): void {
  inDialog.value = { file };
}

function KindQuestion({ file }: { file: File | undefined }) {
  const choose = (setting: Setting) => (inDialog.value = { setting, file });
  return (
    <Dialog title="What is in this file?" onClose={close}>
      <p class="muted list-file-name">{file?.name}</p>
      <div class="list-kinds">
        <button type="button" class="button" onClick={() => choose({ key: CLASS_LIST.key })}>
          <Users size={28} aria-hidden />A class list
          <small>Each pupil gets mazes of their own</small>
        </button>
        <button type="button" class="button" onClick={() => choose(placeForQuestions(config.peek()))}>
          <ListChecks size={28} aria-hidden />
          {QUESTIONS.title}
          <small>The right answers lead through the maze</small>
        </button>
      </div>
    </Dialog>
  );
}

/** Shows the dialog while there is one. The settings panel renders it once. */
export function ListDialog() {
  if (!inDialog.value) return null;
  const { setting, file } = inDialog.value;
  if (!isConfigReadable.value)
    return (
      <Dialog title="The list cannot be added yet" onClose={close}>
        <Notice>The project’s text has a fault. Mend that first, and then add the list again.</Notice>
      </Dialog>
    );
  return setting ? (
    <ListEditor setting={setting} file={file} onClose={close} />
  ) : (
    <KindQuestion file={file} />
  );
}
