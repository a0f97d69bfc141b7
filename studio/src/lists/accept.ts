// Puts a list into the project, with whatever else it needs, as one step of undo.
import type { Document } from "yaml";
import { previewEngine } from "../engine/engine";
import type { Project } from "../engine/types";
import { config, configText, entriesIn, setValueIn, valueIn, type Setting } from "../project/config";
import { replaceProject } from "../project/store";
import { QUESTIONS } from "./kinds";
import type { List } from "./reading";
import { entryCount, fileNameIn, putList } from "./stored";

/** Where the project already asks questions; or else in a new section, if it has sections. */
export function placeForQuestions(document: Document): Setting {
  const { key } = QUESTIONS;
  const count = entryCount(document);
  const places = [undefined, ...Array.from({ length: count }, (_, i) => i + 1)].map((entry) => ({
    key,
    entry,
  }));
  return (
    places.find(({ entry }) => valueIn(document, { key: "lesson", entry }) === "questions") ?? {
      key,
      entry: count ? count + 1 : undefined,
    }
  );
}

/** Removes the settings of the maze that the lesson has replaced, which the engine would warn of. */
async function dropIdleKeys(
  document: Document,
  files: Project["files"],
  entry: number | undefined,
): Promise<void> {
  const { diagnostics } = await previewEngine.call("make", [{ text: configText(document), files }]);
  for (const { key, message } of diagnostics)
    if (key && message.startsWith(`${key} has no effect`)) setValueIn(document, { key, entry }, undefined);
}

export async function acceptList(setting: Setting, list: List): Promise<void> {
  const { key, entry } = setting;
  const document = config.peek().clone();
  const isNewLesson = key === QUESTIONS.key && !fileNameIn(document, setting);
  if (isNewLesson) {
    if (entry && entry > entryCount(document))
      entriesIn(document)?.add(document.createNode({ section: QUESTIONS.title }));
    setValueIn(document, { key: "lesson", entry }, "questions");
    // The number of questions decides the size.
    setValueIn(document, { key: "size", entry }, undefined);
  }
  const files = await putList(document, setting, list);
  if (isNewLesson) await dropIdleKeys(document, files, entry);
  replaceProject({ text: configText(document), files });
}
