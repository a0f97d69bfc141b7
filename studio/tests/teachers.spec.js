// From the start screen to a class's printed sheets.
import { execFileSync } from "node:child_process";
import { parse } from "yaml";
import { download, expect, expectAccessible, savedConfig, test } from "./studio.js";

const CLASS = "Ada Example\nBao Sample\nChloé Specimen";
const CLICKS = 7;

const button = (page, name) => page.getByRole("button", { name, exact: true });
const topics = (page) => page.getByRole("radiogroup", { name: "Topic" });

test("a teacher picks an age and a topic, pastes a class, and prints", async ({ page }) => {
  await page.addInitScript(() => {
    globalThis.print = () => (globalThis.hasPrinted = true);
    globalThis.clicks = 0;
    addEventListener("pointerdown", () => globalThis.clicks++);
  });
  const clickInView = async (control) => {
    await expect(control).toBeInViewport({ ratio: 1 });
    await control.click();
  };
  await page.goto("./");
  await button(page, "Practice for your class").click();
  await clickInView(page.getByRole("radio", { name: /^11–12/ }));
  await clickInView(topics(page).getByRole("radio", { name: "Equations" }));
  await clickInView(button(page, "Add a class list"));
  await expect(page.getByRole("textbox", { name: /^Paste/ })).toBeFocused();
  await page.keyboard.insertText(CLASS);
  await clickInView(button(page, "Use this list"));
  await expect(page.locator(".list-field")).toContainText("3 pupils");
  await clickInView(button(page, "Print the sheets"));
  await clickInView(button(page, "Puzzles 3 pages"));
  await page.waitForFunction(() => globalThis.hasPrinted);
  await expect(page.locator(".printed-pages img")).toHaveCount(3);
  expect(await page.evaluate(() => globalThis.clicks)).toBe(CLICKS);

  await page.keyboard.press("Escape");
  await page.getByRole("switch", { name: "The same maze for all" }).check();
  await page.getByRole("switch", { name: "Quick key" }).check();
  await expectAccessible(page);
  expect(parse(await savedConfig(page))).toMatchObject({ difficulty: "hard", questions: "equations" });
  await button(page, "Print").click();
  const { path } = await download(page, () => page.getByRole("button", { name: "The quick key" }).click());
  expect(execFileSync("pdftotext", [path, "-"], { encoding: "utf8" })).toContain("Chloé Specimen");
});

test("every topic gives a sheet with no fault left by the one before it", async ({ page }) => {
  await page.goto("./");
  await button(page, "Practice for your class").click();
  await page
    .locator("[data-key=lesson]")
    .getByRole("button", { name: /^Show all/ })
    .click();
  const tiles = await topics(page).getByRole("radio").all();
  expect(tiles.length).toBeGreaterThan(25);
  const id = page.locator(".maze-id code");
  for (const tile of tiles) {
    const before = await id.textContent();
    await tile.check();
    await expect(id).not.toHaveText(before);
    await expect(page.locator(".preview .notice", { hasNotText: "the same at every age" })).toHaveCount(0);
  }
  const widths = await topics(page)
    .locator("img")
    .evaluateAll((all) => all.map((one) => one.naturalWidth));
  expect(widths).not.toContain(0);
});
