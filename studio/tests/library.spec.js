// The picture library and the themes, which are loaded only when they are used.
import { expectSameFiles, test } from "./engines.js";
import { expect, expectAccessible, openProject, savedConfig } from "./studio.js";

test("a picture is found by a word, and becomes the maze's shape", async ({ page }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await openProject(page, "edition: 2\nseed: 1\nstart-image: mouse\n");
  await expect(page.locator(".page-image")).toBeVisible();
  expect(fetched.join()).not.toContain("library.json");
  const before = await page.locator(".page-image").getAttribute("src");

  await page.locator('.field[data-key="shape"]').getByRole("button", { name: "From the library" }).click();
  await page.getByRole("searchbox", { name: "Search the pictures" }).fill("dinosaur");
  await expect(page.getByRole("button", { name: "sauropod" })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("button", { name: "sauropod" }).click();
  await expect(page.locator(".page-image")).not.toHaveAttribute("src", before);
  expect(await savedConfig(page)).toContain("shape: noto-sauropod");
});

test("a themed book is the command line's, byte for byte", async ({ engine }) => {
  await expectSameFiles(
    engine,
    "edition: 2\nseed: 1\ntemplate: kids\ntheme: ocean\ncount: 4\nyear: 2026\noutputs: pdf\n",
  );
});
