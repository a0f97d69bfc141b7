// What a change in the form does besides setting its key.
import type { Document } from "yaml";
import { chooseView, turnToEntry } from "../preview/place";
import { editConfig, setValueIn, valueIn, type Setting, type Value } from "../project/config";
import type { Topic } from "./topics";
import { rowOf } from "./wording";

/** A choice that needs another key comes with an example of it, and so shows a page and not a fault. */
const EXAMPLES: Record<string, Record<string, Record<string, string>>> = {
  lesson: {
    letter: { text: "b" },
    words: { words: "one, two, three, four, five" },
    message: { text: "Well done" },
    sorting: {
      text: "animals",
      words: "picture:cow, picture:pig, picture:duck, picture:cat",
      decoys: "picture:tractor, picture:tulip, picture:rocket",
    },
  },
  style: { photo: { photo: "rocket" } },
};

/** Each means something else, or nothing, in another topic. */
const OF_ONE_TOPIC =
  "questions question-columns question-header currency range step from to number text words decoys".split(
    " ",
  );

const OF_THE_COVER = /^(cover(-.+)?|blurb|back-art|spine-width|volume|ages)$/;

/** An example goes with its choice, unless the user has written over it. */
function swapExample(document: Document, setting: Setting, next: Value | undefined): void {
  const exampleOf = (choice: Value | undefined) =>
    Object.entries((typeof choice === "string" && rowOf(rowOf(EXAMPLES, setting.key), choice)) || {});
  for (const [key, value] of exampleOf(valueIn(document, setting)))
    if (valueIn(document, { ...setting, key }) === value)
      setValueIn(document, { ...setting, key }, undefined);
  for (const [key, value] of exampleOf(next))
    if ((valueIn(document, { ...setting, key }) ?? valueIn(document, { key })) === undefined)
      setValueIn(document, { ...setting, key }, value);
}

/** A difficulty would decide the size, and leave too few cells to show a photo. */
export function makeRoomForPhoto(document: Document, { entry }: Setting): void {
  setValueIn(document, { key: "difficulty", entry }, undefined);
}

/** Turns to where a change of this setting will be seen. */
export function showEffectOf({ key, entry }: Setting): void {
  if (entry) turnToEntry(entry);
  else if (OF_THE_COVER.test(key)) chooseView("Cover");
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

export function chooseTopic(entry: number | undefined, { key, name }: Topic): void {
  const setting = { key: "lesson", entry };
  const lesson = key === "lesson" ? name : "questions";
  editConfig((document) => {
    for (const old of OF_ONE_TOPIC) setValueIn(document, { key: old, entry }, undefined);
    swapExample(document, setting, lesson);
    setValueIn(document, setting, lesson);
    if (key === "questions") setValueIn(document, { key, entry }, name);
    else if (name === "questions") setValueIn(document, { key: "questions", entry }, ["add", "subtract"]);
  });
  showEffectOf(setting);
}
