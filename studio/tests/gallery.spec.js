// The start screen, and the projects that it gives.
import { unzipSync } from "fflate";
import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { expect, expectAccessible, MAZEPRESS, ROOT, savedConfig, saveProject, test } from "./studio.js";

const MOST_BYTES_OF_PICTURES = 700_000;

async function start(page, label) {
  await page.getByRole("link", { name: "Start", exact: true }).click();
  await page.getByRole("button", { name: label, exact: true }).click();
}

function widthsOf(pictures) {
  return pictures.evaluateAll((all) =>
    Promise.all(all.map((one) => one.decode().then(() => one.naturalWidth))),
  );
}

test("the start screen shows each thing's pages, on a desktop and on a phone", async ({ page }) => {
  await page.goto("./");
  await expect(page.getByText("never leave")).toBeVisible();
  await expect(page.getByRole("button", { name: "Open a saved project" })).toBeVisible();
  const widths = await widthsOf(page.locator(".starter img"));
  expect(widths.length).toBeGreaterThanOrEqual(2 * (await page.locator(".starter").count()));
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
});

test("each starter is a project that the command line checks without a word", async ({ page }) => {
  test.slow();
  await page.goto("./");
  await expect(page.locator(".starter").first()).toBeVisible();
  const labels = await page.locator(".starter button").allTextContents();
  expect(labels.length).toBeGreaterThanOrEqual(6);
  for (const [index, label] of labels.entries()) {
    await start(page, label);
    const folder = test.info().outputPath(String(index));
    mkdirSync(folder);
    for (const [name, bytes] of Object.entries(unzipSync((await saveProject(page)).bytes)))
      writeFileSync(join(folder, name), bytes);
    const config = readFileSync(join(folder, "project.yaml"), "utf8");
    expect(parse(config)).toMatchObject({ edition: 2, seed: expect.any(Number) });
    const { status, stderr } = spawnSync(MAZEPRESS, ["check", "project.yaml"], {
      cwd: folder,
      encoding: "utf8",
    });
    expect({ status, stderr }, config).toEqual({ status: 0, stderr: "" });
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
