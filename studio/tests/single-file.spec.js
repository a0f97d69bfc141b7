// The studio in one file, opened from the disk with no network.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { download, expect, expectAccessible, openProject, ROOT, test } from "./studio.js";

const ADDRESS = pathToFileURL(join(ROOT, "build/mazepress-studio.html")).href;

test.use({ offline: true });

test("it makes a book offline, and keeps it across a reload", async ({ page }) => {
  await page.goto(ADDRESS);
  await expect(page.locator("main img").first()).toBeVisible();
  await page.locator("img").evaluateAll((images) => Promise.all(images.map((image) => image.decode())));
  await openProject(page, "edition: 2\ntitle: Offline Łąka\ncount: 2\nseed: 1\n");
  await expect(page.locator(".page-image").first()).toBeVisible();
  await page.reload();
  await page.getByRole("button", { name: "Download", exact: true }).first().click();
  const { path } = await download(page, () => page.getByRole("button", { name: /PDF/ }).first().click());
  expect(execFileSync("pdftotext", [path, "-"], { encoding: "utf8" })).toContain("Offline Łąka");
});

test("it says which font it leaves out", async ({ page }) => {
  await page.goto(ADDRESS);
  await openProject(page, "edition: 2\ntitle: 迷路\nseed: 1\n");
  await expect(page.getByText(/leaves out the font .Noto Sans CJK/).first()).toBeVisible();
});

for (const [copy, address] of [
  ["file", ADDRESS],
  ["folder", "./"],
]) {
  test.describe(() => {
    test.use({ offline: copy === "file" });
    test(`the ${copy} carries the notices`, async ({ page }) => {
      await page.goto(address);
      await page.getByRole("button", { name: "About and privacy" }).click();
      await page.getByText("Third-party notices").click();
      const notices = page.getByRole("textbox", { name: "Third-party notices" });
      await expect(notices).toHaveValue(/GNU LESSER GENERAL PUBLIC LICENSE/);
      expect(await notices.inputValue()).toMatch(/^geos [^]*^fonts-sil-andika [^]*^preact /m);
      await expectAccessible(page);
    });
  });
}
