// What the tests of solving, watching and finding an answer share.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, MAZEPRESS, test } from "./studio.js";

/** The screens draw their seeds by chance, so chance is fixed. */
export async function openScreen(page, name) {
  await page.addInitScript(() => (Math.random = () => 0.25));
  await page.goto(`./#${name}`);
  await settled(page);
}

export async function settled(page) {
  await expect(page.locator(".play-stage:not([aria-busy=true])")).toBeVisible();
}

export async function choose(page, choices) {
  for (const [label, value] of Object.entries(choices)) {
    if (value === true) await page.getByLabel(label).check();
    else await page.getByLabel(label, { exact: true }).selectOption(value);
  }
  await settled(page);
}

/** The file that the command line makes. */
export function nativeFile(format, ...flags) {
  const path = test.info().outputPath(`native.${format}`);
  execFileSync(MAZEPRESS, ["maze", ...flags, "-o", path], { stdio: "pipe" });
  return readFileSync(path);
}

export function nativeMaze(...flags) {
  return JSON.parse(nativeFile("json", ...flags));
}
