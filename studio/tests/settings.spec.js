// The settings panel: what it shows of a config, and what it writes to it.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { download, expect, expectAccessible, openProject, ROOT, savedConfig, test } from "./studio.js";

const sample = (name) => readFileSync(join(ROOT, "samples", name), "utf8");
const panel = (page) => page.getByRole("region", { name: "Settings" });
const field = (within, key) => within.locator(`.field[data-key="${key}"]`);
const button = (page, name) => panel(page).getByRole("button", { name });
const keysShown = (page) =>
  page.locator(".field").evaluateAll((fields) => fields.map(({ dataset }) => dataset.key));

const ONE_MAZE = "edition: 2\nseed: 1\n";
const DISC =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4.5" cy="4.5" r="4"/></svg>';

async function search(page, words) {
  const more = button(page, "More settings");
  if ((await more.getAttribute("aria-expanded")) === "false") await more.click();
  await panel(page).getByRole("searchbox").fill(words);
}

async function drop(page, name, content, size = 0) {
  const dataTransfer = await page.evaluateHandle(
    ([name, content, size]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([content, new Uint8Array(size)], name));
      return transfer;
    },
    [name, content, size],
  );
  await page.getByRole("region", { name: "Pages" }).first().dispatchEvent("drop", { dataTransfer });
}

test("a few keys lead for each kind of project, and every key can be reached", async ({ page }) => {
  for (const [config, heading, key] of [
    [sample("marble-maze.yaml"), "Your maze to cut", "ball"],
    [`${ONE_MAZE}bit: 6mm\noutputs: svg\n`, "Your maze to rout", "tabs"],
    [`${ONE_MAZE}cutter: plotter\noutputs: svg\n`, "Your maze to plot", "sheet"],
    [`${ONE_MAZE}lesson: multiples\nstep: 7\n`, "Your lesson", "step"],
    [`${ONE_MAZE}count: 3\n`, "Your book", "template"],
    [ONE_MAZE, "Your maze", "shape"],
  ]) {
    await openProject(page, config);
    await expect(panel(page).getByRole("heading", { name: heading, exact: true })).toBeVisible();
    await expect(field(page, key)).toBeVisible();
    expect((await keysShown(page)).length).toBeLessThan(10);
  }

  await button(page, "More settings").click();
  for (const topic of await page.locator(".fold .fold > .fold-head").all()) await topic.click();
  const documented = [...readFileSync(join(ROOT, "docs/keys.md"), "utf8").matchAll(/^\| `(.+?)`/gm)];
  const expected = documented.map(([, name]) => name).filter((name) => name !== "mazes");
  expect((await keysShown(page)).sort()).toEqual(expected.sort());
  await expectAccessible(page);
});

test("an edit keeps comments, spellings and values that its control cannot show", async ({ page }) => {
  const config = `# Mine
Wall Colour: navy # as on the cover
edition: 2
seed: 1
count: 3
difficulty: 50..80
algorithm: [wilson, wilson, prim]
`;
  await openProject(page, config);
  await expect(page.getByRole("textbox", { name: "How hard typed" })).toHaveValue("50..80");
  await page.getByLabel("Title", { exact: true }).pressSequentially("Rain: #1 day");
  await search(page, "wall color");
  await page.getByRole("textbox", { name: "Wall colour", exact: true }).fill("#102030");
  await search(page, "wilson");
  await page.getByRole("textbox", { name: "Kind of paths typed" }).press("End");
  await page.keyboard.type(", eller");
  expect(await savedConfig(page)).toBe(
    `${config.replace("navy", '"#102030"').replace("prim", "prim, eller")}title: "Rain: #1 day"\n`,
  );

  await search(page, "wall color");
  await button(page, "Reset: Wall colour").click();
  expect(await savedConfig(page)).toMatch(/^# Mine\nedition: 2\n/);
});

test("typing keeps its caret and its field, and can be undone", async ({ page }) => {
  await openProject(page, `${ONE_MAZE}title: Big Book\ncount: 3\n`);
  const title = page.getByLabel("Title", { exact: true });
  await title.press("Home");
  await page.keyboard.type("My Very ");
  await expect(title).toHaveValue("My Very Big Book");
  await page.keyboard.press("Control+z");
  await expect(title).not.toHaveValue("My Very Big Book");

  // On the way to 12 the count is 1, which is no book.
  const count = page.getByRole("textbox", { name: "How many mazes" });
  await count.selectText();
  await page.keyboard.type("12");
  await page.getByRole("combobox", { name: "How hard" }).selectOption("easy");
  await page.getByLabel("Getting harder").selectOption("medium");
  expect(parse(await savedConfig(page))).toMatchObject({ count: 12, difficulty: "easy..medium" });
});

test("a design's own defaults are shown as the defaults", async ({ page }) => {
  await openProject(page, `${ONE_MAZE}template: worksheet\n`);
  await search(page, "marks");
  await expect(field(page, "markers").getByRole("combobox")).toHaveValue("labels");
});

test("sections are moved by keyboard, removed and added, with their comments", async ({ page }) => {
  await openProject(page, sample("first-book.yaml"));
  await button(page, "Move down: A Light Drizzle").focus();
  for (let move = 0; move < 3; move++) await page.keyboard.press("Enter");
  await expect(button(page, "Move up: A Light Drizzle")).toBeFocused();
  await button(page, "Remove: Puddle Jumping").click();
  await button(page, "Add a section").click();
  await expect(page.getByRole("textbox", { name: "Section heading" })).toBeFocused();
  await page.getByRole("textbox", { name: "Section heading" }).fill("Sunshine");
  await page.locator(".section").getByRole("textbox", { name: "How many mazes" }).fill("2");
  await expectAccessible(page);

  const saved = await savedConfig(page);
  expect(parse(saved).mazes.map(({ section, count }) => [section, count])).toEqual([
    ["Streams and Bridges", 3],
    ["The Downpour", 6],
    ["A Light Drizzle", 7],
    ["Sunshine", 2],
  ]);
  expect(saved).toContain("difficulty: easy..medium # a level");
});

test("a section that others copy can be removed", async ({ page }) => {
  await openProject(
    page,
    `${ONE_MAZE}mazes:\n  - &first {section: One, size: &size 9}\n  - {size: *size}\n  - *first\n`,
  );
  await button(page, "Remove: One").first().click();
  expect(parse(await savedConfig(page)).mazes).toEqual([{ size: 9 }, { section: "One", size: 9 }]);
});

test("problems appear at their settings, in the page's words", async ({ page }) => {
  await openProject(
    page,
    `${ONE_MAZE}colr: red\nmazes:\n  - section: One\n  - section: Two\n    wall-width: thick\n`,
  );
  await expect(panel(page).getByRole("alert")).toContainText("There is no setting called “colr”");
  await button(page, "Wall thickness (Two)").click();
  await expect(field(page, "wall-width").getByRole("textbox")).toBeFocused();
  await expect(field(page, "wall-width").getByRole("alert")).toContainText(
    "“thick” will not do for “Wall thickness”",
  );
  await expect(panel(page)).not.toContainText(/mazepress|`|wall-width|yaml/i);

  await button(page, "Show line 3").click();
  await expect(page.locator(".config-lines .has-error")).toHaveText(["colr: red", "wall-width: thick"]);
  await expectAccessible(page);
  await page.keyboard.type("wall-color");
  await expect(page.locator(".config-lines .has-error")).toHaveText(["wall-width: thick"]);
  await expect(page.getByRole("textbox", { name: "Config" })).toHaveValue(/\nwall-color: red\n/);
});

test("a refusal is put right in one click, and only in its own section", async ({ page }) => {
  await openProject(page, `${ONE_MAZE}grid: circle\nmazes:\n  - section: One\n  - puzzle: jumps\n`);
  await page.getByRole("button", { name: "Use “Cells: Squares”" }).click();
  await expect(page.getByRole("img", { name: /^Page/ })).toBeVisible();
  expect(parse(await savedConfig(page))).toMatchObject({
    grid: "circle",
    mazes: [{ section: "One" }, { puzzle: "jumps", grid: "square" }],
  });

  await openProject(page, `${ONE_MAZE}puzzle: labyrinth\nshape: heart\n`);
  await expect(field(page, "shape").getByRole("alert")).toContainText("; “Cells: Rings” makes a round one");
  await expectAccessible(page);
  await openProject(page, `${ONE_MAZE}lesson: words\n`);
  await expect(panel(page).getByRole("alert")).toContainText("needs “Words to follow”: two or more");
});

test("a lesson comes with an example that goes with it, and an idle setting can be cleared", async ({
  page,
}) => {
  await openProject(page, `${ONE_MAZE}braid: 20\nlesson: multiples\nstep: 3\n`);
  await page.getByRole("button", { name: "Clear “Loops”" }).click();
  const topic = (name) => field(page, "lesson").getByRole("radio", { name });
  await field(page, "lesson")
    .getByRole("button", { name: /^Show all/ })
    .click();
  await topic("Secret message").check();
  await topic("Find a letter").check();
  expect(await savedConfig(page)).toBe(`${ONE_MAZE}lesson: letter\ntext: b\n`);
  await topic("A mix, or your own").check();
  await page.getByRole("checkbox", { name: "Times tables" }).check();
  await field(page, "step").getByRole("textbox").fill("7");
  expect(await savedConfig(page)).toBe(
    `${ONE_MAZE}lesson: questions\nquestions: [add, subtract, multiply]\nstep: 7\n`,
  );
});

test("sections lead a book, and the pages turn to what is being changed", async ({ page }) => {
  const sections = "mazes:\n  - {section: One, count: 2}\n  - {section: Two, count: 2}\n";
  await openProject(page, `${ONE_MAZE}difficulty: easy\ncover: true\n${sections}`);
  await expect(button(page, /^Two/)).toBeInViewport();
  await expect(page.getByRole("group", { name: "Maze 1" })).toBeVisible();
  await button(page, /^Two/).click();
  await expect(page.getByRole("group", { name: "Maze 3" })).toBeVisible();
  await button(page, "Add a section").click();
  await expect(page.getByRole("group", { name: "Maze 5" })).toBeVisible();
  await field(page, "blurb").getByRole("textbox").fill("Six mazes.");
  await expect(page.getByRole("img", { name: "Cover" })).toBeVisible();
});

test("a phone's photo goes on the cover upright, and as a JPEG", async ({ page }) => {
  await openProject(page, `${ONE_MAZE}count: 2\ncover: true\n`);
  const address = await page.evaluate(() =>
    Object.assign(document.createElement("canvas"), { width: 400, height: 300 }).toDataURL("image/jpeg"),
  );
  const jpeg = Buffer.from(address.split(",")[1], "base64");
  const turnRight = Buffer.from(
    "ffe100224578696600004d4d002a00000008000101120003000000010006000000000000",
    "hex",
  );
  const buffer = Buffer.concat([jpeg.subarray(0, 2), turnRight, jpeg.subarray(2)]);
  await field(page, "cover-art")
    .locator("input[type=file]")
    .setInputFiles({ name: "a.jpg", mimeType: "", buffer });
  await expect(field(page, "cover-text")).toBeVisible();
  await page.getByRole("button", { name: "Download", exact: true }).click();
  const cover = await download(page, () => page.getByRole("button", { name: "The cover" }).click());
  expect(execFileSync("pdfimages", ["-list", cover.path], { encoding: "utf8" })).toMatch(
    / 300 +400 .* jpeg /,
  );
});

test("a dropped picture is put to use and removed, and other files are refused", async ({ page }) => {
  await openProject(page, ONE_MAZE);
  await drop(page, "sun, moon.svg", DISC);
  await page.getByRole("button", { name: "The shape of the maze" }).click();
  await expect(page.getByRole("region", { name: "Your files" })).toContainText("sun moon.svg 1 KB · Shape");
  await search(page, "start picture");
  await field(page, "start-image")
    .locator("input[type=file]")
    .setInputFiles({ name: "sun moon.svg", mimeType: "image/svg+xml", buffer: Buffer.from(DISC) });
  await expect(button(page, "Remove: sun moon 2.svg")).toBeVisible();
  await button(page, "Remove: sun moon.svg").click();
  expect(await savedConfig(page)).toBe(`${ONE_MAZE}start-image: sun moon 2.svg\n`);

  for (const [name, size, reason] of [
    ["notes.docx", 1, "“notes.docx” is not a kind of file"],
    ["poster.png", 65 * 2 ** 20, "“poster.png” is too large, at 65.0 MB"],
  ]) {
    await drop(page, name, "", size);
    await expect(page.getByRole("dialog")).toContainText(reason);
    await page.keyboard.press("Escape");
  }

  await drop(page, "other.yaml", `${ONE_MAZE}title: Dropped\n`);
  await expect(page.getByLabel("Title", { exact: true })).toHaveValue("Dropped");
});
