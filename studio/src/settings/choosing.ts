// What a change in the form does besides setting its key.
import type { Document } from "yaml";
import { chooseView, turnToEntry } from "../preview/place";
import { editConfig, setValueIn, valueIn, type Setting, type Value } from "../project/config";
import { rowOf } from "./wording";

/** A choice that needs another key comes with an example of it, and so shows a page and not a fault. */
const EXAMPLES: Record<string, Record<string, [key: string, value: string]>> = {
  lesson: {
    letter: ["text", "b"],
    words: ["words", "one, two, three, four, five"],
    message: ["text", "Well done"],
  },
  style: { photo: ["photo", "rocket"] },
};

const OF_THE_COVER = ["cover", "blurb", "cover-art", "back-art", "cover-text", "spine-width"];

/** An example goes with its choice, unless the user has written over it. */
function swapExample(document: Document, setting: Setting, next: Value | undefined): void {
  const exampleOf = (choice: Value | undefined) =>
    typeof choice === "string" ? rowOf(rowOf(EXAMPLES, setting.key), choice) : undefined;
  const [oldKey, oldValue] = exampleOf(valueIn(document, setting)) ?? [];
  if (oldKey && valueIn(document, { ...setting, key: oldKey }) === oldValue)
    setValueIn(document, { ...setting, key: oldKey }, undefined);
  const [key, value] = exampleOf(next) ?? [];
  if (key && (valueIn(document, { ...setting, key }) ?? valueIn(document, { key })) === undefined)
    setValueIn(document, { ...setting, key }, value);
}

/** A difficulty would decide the size, and leave too few cells to show a photo. */
export function makeRoomForPhoto(document: Document, { entry }: Setting): void {
  setValueIn(document, { key: "difficulty", entry }, undefined);
}

/** Turns to where a change of this setting will be seen. */
export function showEffectOf({ key, entry }: Setting): void {
  if (entry) turnToEntry(entry);
  else if (OF_THE_COVER.includes(key)) chooseView("Cover");
}

/** Without a value, it removes the key. */
export function chooseValue(setting: Setting, value: Value | undefined): void {
  editConfig(
    (document) => {
      swapExample(document, setting, value);
      if (setting.key === "style" && value === "photo") makeRoomForPhoto(document, setting);
      setValueIn(document, setting, value);
    },
    { source: `${setting.entry ?? 0}/${setting.key}` },
  );
  showEffectOf(setting);
}
