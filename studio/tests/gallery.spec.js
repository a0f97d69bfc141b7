// The start screen, and the projects that it gives.
import { spawnSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { SHELVES } from "../src/gallery/starters.ts";
import { expect, expectAccessible, MAZEPRESS, ROOT, savedConfig, test } from "./studio.js";

const STARTERS = join(ROOT, "studio/src/gallery/starters");
/** The studio gives each project a seed of its own. */
const ANOTHER_SEED = "4000000007";
const MOST_BYTES_OF_PICTURES = 800_000;
const MOST_BYTES_TO_THE_FIRST_MAZE = 4_000_000;

async function start(page, label) {
  await page.getByRole("link", { name: "Start", exact: true }).click();
  await page.getByRole("button", { name: label, exact: true }).click();
}

function widthsOf(pictures) {
  return pictures.evaluateAll((all) =>
    Promise.all(
      all.map((one) =>
        Object.assign(one, { loading: "eager" })
          .decode()
          .then(() => one.naturalWidth),
      ),
    ),
  );
}

test("the start screen shows each thing's pages, on a phone too, and the first maze is a small download", async ({
  page,
}) => {
  await page.goto("./");
  await expect(page.getByText("never leave")).toBeVisible();
  await expect(page.getByRole("button", { name: "Open a saved project" })).toBeVisible();
  const widths = await widthsOf(page.locator(".starter img"));
  expect(widths.length).toBeGreaterThan(await page.locator(".starter").count());
  expect(Math.min(...widths)).toBeGreaterThan(200);
  await expectAccessible(page);

  await page.setViewportSize({ width: 360, height: 740 });
  const edges = await page
    .locator(".gallery :is(h1, li)")
    .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().right));
  expect(Math.max(...edges)).toBeLessThanOrEqual(360);

  const folder = join(ROOT, "studio/generated/pictures");
  const sizes = readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith(".png"))
    .map((name) => statSync(join(folder, name)).size);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(MOST_BYTES_OF_PICTURES);

  await start(page, "One maze");
  await expect(page.locator(".page-image")).toBeVisible();
  const transferred = await page.evaluate(() =>
    performance.getEntries().reduce((sum, { transferSize = 0 }) => sum + transferSize, 0),
  );
  expect(transferred).toBeLessThan(MOST_BYTES_TO_THE_FIRST_MAZE);
});

test("each starter is a project that the command line checks without a word", () => {
  const starters = SHELVES.flatMap(({ starters }) => starters);
  expect(starters.length).toBeGreaterThanOrEqual(6);
  for (const { name, files = [] } of starters) {
    const cwd = test.info().outputPath(name);
    for (const file of [`${name}.yaml`, ...files]) cpSync(join(STARTERS, file), join(cwd, file));
    const config = readFileSync(join(cwd, `${name}.yaml`), "utf8");
    expect(parse(config)).toMatchObject({ edition: 2, seed: expect.any(Number) });
    const { status, stderr } = spawnSync(MAZEPRESS, ["check", `${name}.yaml`, "--seed", ANOTHER_SEED], {
      cwd,
      encoding: "utf8",
    });
    expect({ status, stderr }, name).toEqual({ status: 0, stderr: "" });
  }
});

test("two books from one starter have different mazes, and Undo brings back the first", async ({ page }) => {
  await page.goto("./");
  await start(page, "A children’s book");
  const first = parse(await savedConfig(page));
  await start(page, "A children’s book");
  const second = parse(await savedConfig(page));
  expect(second.seed).not.toBe(first.seed);
  expect({ ...second, seed: first.seed }).toEqual(first);
  await page.getByRole("button", { name: "Undo" }).click();
  expect(parse(await savedConfig(page))).toEqual(first);
});

for (const [locale, paper] of [
  ["es-MX", "letter"],
  ["de", "a4"],
]) {
  test.describe(locale, () => {
    test.use({ locale });
    test(`the paper is ${paper}, and every choice that has a look has a picture`, async ({ page }) => {
      await page.goto("./");
      await start(page, "One maze");
      expect(parse(await savedConfig(page)).page).toBe(paper);
      for (const key of ["shape", "grid", "style"]) {
        const field = page.locator(`.field[data-key="${key}"]`);
        await expect(field.locator(".tile").first()).toBeVisible();
        for (const button of await field.getByRole("button", { name: /^Show all/ }).all())
          await button.click();
        await expect(field.locator(".tile img")).toHaveCount(await field.locator(".tile").count());
      }
    });
  });
}
