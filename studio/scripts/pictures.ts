// Has the native program draw the start screen's pages, and a picture of each choice that has a look.
import { createHash } from "node:crypto";
import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { GENERATED, STUDIO } from "./paths";
import { drawChoices } from "./pictures/choices";
import { drawStarters, STARTERS } from "./pictures/starters";
import { PROGRAM } from "./pictures/tools";
import { drawTopics } from "./pictures/topics";

async function filesIn(folder: string): Promise<string[]> {
  return (await readdir(folder)).sort().map((name) => join(folder, name));
}

async function digestOf(paths: string[]): Promise<string> {
  const hash = createHash("sha256");
  for (const path of paths) hash.update(await readFile(path));
  return hash.digest("hex");
}

/** Draws a folder of pictures afresh, unless what they are drawn from is as it was. */
async function refresh(
  name: string,
  inputs: string[],
  draw: (folder: string) => Promise<void>,
): Promise<void> {
  const folder = join(GENERATED, "pictures", name);
  const stamp = join(folder, "drawn-from");
  const digest = await digestOf([PROGRAM, ...(await filesIn(join(STUDIO, "scripts/pictures"))), ...inputs]);
  if ((await readFile(stamp, "utf8").catch(() => "")) === digest) return;
  await rm(folder, { recursive: true, force: true });
  await mkdir(folder, { recursive: true });
  await draw(folder);
  await writeFile(stamp, digest);
}

const tables = ["starters.ts", "paper.ts"].map((name) => join(STUDIO, "src/gallery", name));
await Promise.all([
  refresh("starters", [...tables, ...(await filesIn(STARTERS))], drawStarters),
  refresh("choices", [], async (folder) => {
    await drawChoices(folder);
    await drawTopics(folder);
  }),
]);
