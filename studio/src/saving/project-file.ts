// Saves the project as a file, and opens one.
import { showScreen } from "../app/screen";
import type { Project } from "../engine/types";
import { parseConfig, valueIn } from "../project/config";
import { replaceProject } from "../project/store";
import { saveBlob } from "../ui/blobs";
import { checkSize, packProject, projectOf, unpackFiles, UnreadableProject } from "./archive";
import { savingFault } from "./fault";
import { withItsSeed } from "./seed";

/** Such as "Forest walks (cover).pdf". The browser takes out what a file's name may not hold. */
export function fileNameOf(source: Project, suffix: string, format: string): string {
  const title = valueIn(parseConfig(source.text), { key: "title" });
  // One with a placeholder, such as {first-name}, is each piece's own.
  const name = typeof title === "string" && title.trim() && !/\{.+\}/.test(title) ? title.trim() : "Mazes";
  return `${name}${suffix && ` (${suffix})`}.${format}`;
}

export async function saveProject(source: Project): Promise<void> {
  const zip = await packProject(await withItsSeed(source));
  saveBlob(new Blob([zip], { type: "application/zip" }), fileNameOf(source, "Mazepress project", "zip"));
}

async function filesOf(chosen: File[]): Promise<Map<string, Blob>> {
  checkSize(
    chosen.length,
    chosen.reduce((bytes, { size }) => bytes + size, 0),
  );
  const zip = chosen.find(({ name }) => /\.zip$/i.test(name));
  if (zip) return unpackFiles(new Uint8Array(await zip.arrayBuffer()));
  // Copies, since a File can no longer be read once it has changed on the disk.
  return new Map(
    await Promise.all(chosen.map(async (file) => [file.name, new Blob([await file.arrayBuffer()])] as const)),
  );
}

/** Takes a saved ZIP, or a config with the files that it names. The project in hand is one undo away. */
export async function openProjectFile(...chosen: File[]): Promise<void> {
  try {
    replaceProject(await projectOf(await filesOf(chosen)));
    showScreen("edit");
  } catch (error) {
    const reason = error instanceof UnreadableProject ? error.message : "The browser could not read it.";
    savingFault.value = { title: "That project could not be opened", reason };
  }
}
