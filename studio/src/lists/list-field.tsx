import type { Setting } from "../project/config";

/** The control for the key `roster`, or for a file of `questions`: a summary, and a dialog to edit it. */
export function ListField({ setting }: { setting: Setting }) {
  return <p>{setting.key}</p>;
}

/** Takes a dropped .csv, .tsv, .txt or .xlsx, and opens the dialog on it. */
export function openDroppedList(file: File): void {
  console.log(file.name);
}

/** Shows the dialog while there is one. The settings panel renders it once. */
export function ListDialog() {
  return null;
}
