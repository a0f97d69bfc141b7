// Keeps the project in this browser's own storage, so that it survives a reload.
import { effect } from "@preact/signals";
import { del, get, set } from "idb-keyval";
import { showScreen } from "../app/screen";
import type { Project } from "../engine/types";
import { project, replaceProject } from "../project/store";
import { savingFault } from "./fault";
import { addressHasProject, projectInAddress } from "./link";
import { keepDrawnSeeds } from "./seed";

const STORED_AS = "mazepress-project";

let hasWarned = false;

function warnOfLoss(): void {
  if (hasWarned) return;
  hasWarned = true;
  const reason =
    "This browser's storage is full or turned off, so your work will be lost on a reload. Save it as a file.";
  savingFault.value = { title: "Your work is not being kept", reason };
}

async function keep(current: Project): Promise<void> {
  await set(STORED_AS, current);
}

async function stored(): Promise<Project | undefined> {
  return get<Project>(STORED_AS);
}

async function openLink(): Promise<void> {
  if (!addressHasProject()) return;
  try {
    replaceProject(await projectInAddress());
  } catch (error) {
    savingFault.value = { title: "That link could not be opened", reason: (error as Error).message };
  }
  // Otherwise Back or a reload would open the link again, over the user's changes.
  history.replaceState(null, "", "#edit");
  showScreen("edit");
}

/** Opens the project of a link, or else the one that was in hand before a reload, and keeps it from then on. */
export async function restoreProject(): Promise<void> {
  const before = await stored().catch(() => undefined);
  if (before) replaceProject(before);
  await openLink();
  addEventListener("hashchange", () => void openLink());
  keepDrawnSeeds();
  effect(() => {
    if (project.value) keep(project.value).catch(warnOfLoss);
  });
}

/** For a shared computer. The reload also drops the steps of undo. */
export async function forgetProject(): Promise<void> {
  await del(STORED_AS);
  location.hash = "start";
  location.reload();
}
