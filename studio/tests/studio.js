// What the tests share: they drive the studio as a user would, and read what it gives.
import AxeBuilder from "@axe-core/playwright";
import { test as plainTest, expect } from "@playwright/test";
import { strFromU8, unzipSync } from "fflate";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export { expect };

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
/** The command line, which the studio must agree with. */
export const MAZEPRESS = join(ROOT, "build/mazepress");

/** Every test also fails on an uncaught error, a breach of the page's policy, or a request to another origin. */
export const test = plainTest.extend({
  context: async ({ context, baseURL }, use) => {
    const faults = [];
    context.on("weberror", (error) => faults.push(String(error.error())));
    context.on("console", (message) => {
      if (message.text().includes("Content Security Policy")) faults.push(message.text());
    });
    context.on("request", (request) => {
      if (/^https?:/.test(request.url()) && !request.url().startsWith(baseURL)) faults.push(request.url());
    });
    await use(context);
    expect(faults).toEqual([]);
  },
});

/** Opens a config as if it were chosen together with `files`, which maps names to texts or bytes. */
export async function openProject(page, config, files = {}) {
  if (page.url() === "about:blank") await page.goto("./");
  const chosen = Object.entries({ "project.yaml": config, ...files });
  await page
    .locator("input[name=project]")
    .first()
    .setInputFiles(chosen.map(([name, data]) => ({ name, mimeType: "", buffer: Buffer.from(data) })));
  await expect(page.getByRole("region", { name: "Pages", includeHidden: true }).first()).toBeAttached();
}

/** Does something that downloads a file, and gives its name, its path and its bytes. */
export async function download(page, action) {
  const [started] = await Promise.all([page.waitForEvent("download", { timeout: 60_000 }), action()]);
  const path = test.info().outputPath(`${Date.now()}-${started.suggestedFilename()}`);
  await started.saveAs(path);
  return { name: started.suggestedFilename(), path, bytes: readFileSync(path) };
}

export async function saveProject(page) {
  await page.getByRole("button", { name: "Save and share" }).click();
  const saved = await download(page, () => page.getByRole("button", { name: "Save the project" }).click());
  await page.keyboard.press("Escape");
  return saved;
}

/** The YAML of the project as it now stands. */
export async function savedConfig(page) {
  return strFromU8(unzipSync((await saveProject(page)).bytes)["project.yaml"]);
}

export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(serious.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(" ")}`)).toEqual([]);
}
