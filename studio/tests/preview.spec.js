// The pages in view, and what can be done with their mazes.
import { expect, expectAccessible, openProject, savedConfig, test } from "./studio.js";

const BOOK = "edition: 2\ntitle: Walks\nseed: 1\nsize: 8\noutputs: pdf\n";

const preview = (page) => page.getByRole("region", { name: "Pages", exact: true });
const press = (within, name) => within.getByRole("button", { name, exact: true }).click();
const card = (page, number) => page.getByRole("group", { name: `Maze ${number}`, exact: true });
const image = (page) => page.locator(".page-image");
const ids = (page) => page.locator(".maze-id code").allTextContents();

/** Does something that changes the project, and gives an x for each maze in view that it replaced. */
async function changes(page, action) {
  const [before, address] = [await ids(page), await image(page).getAttribute("src")];
  await action();
  await expect(image(page)).not.toHaveAttribute("src", address);
  return (await ids(page)).map((id, index) => (id === before[index] ? "." : "x")).join("");
}

test("a book is leafed through, with its answers, its cover, guides and zoom", async ({ page }) => {
  await openProject(page, `${BOOK}count: 24\npage: 6x9in\nprinter: kdp\ncover: true\n`);
  await expect(card(page, 1)).toBeVisible();
  await press(page, "Next page");
  await expect(card(page, 2)).toBeVisible();
  await press(page, "Facing pages");
  await expect(image(page)).toHaveCount(2);
  await press(page, "Facing pages");
  await press(page, "Trim and margin guides");
  await expect(page.locator(".page-guides rect")).toHaveCount(2);
  await press(page, "Fit");
  await expect(image(page)).toHaveJSProperty("width", 6 * 96);
  await expectAccessible(page);

  await press(preview(page), "Answers");
  await expect(card(page, 3)).toBeVisible();
  await press(preview(page), "Cover");
  await expect(image(page)).toHaveAttribute("alt", "Cover");
  expect((await image(page).boundingBox()).width).toBeGreaterThan(12 * 96);
});

test("a long book has only the thumbnails that are in sight", async ({ page }) => {
  await openProject(page, `${BOOK}count: 1000\nanswers: none\n`);
  const strip = page.getByRole("navigation", { name: "Thumbnails" });
  await strip.locator("[aria-current=true]").press("End");
  await expect(strip.locator("[aria-current=true] img")).toBeInViewport();
  await press(page, "Previous page");
  await expect(page.locator(".maze-card")).toContainText(/Maze (999|1000)/);
  expect(await strip.getByRole("button").count()).toBeLessThan(12);
});

test("a maze is replaced alone, or kept while the others change", async ({ page }) => {
  await openProject(page, `${BOOK}per-page: 4\nmazes: [{count: 1}, {count: 3}]\n`);
  await expect(card(page, 4)).toBeVisible();
  expect(await changes(page, () => press(card(page, 3), "New maze"))).toBe("..x.");
  expect(await changes(page, () => press(card(page, 3), "New maze"))).toBe("..x.");
  expect(await changes(page, () => press(card(page, 3), "Keep"))).toBe("....");
  expect(await changes(page, () => press(page, "All new mazes"))).toBe("xx.x");
  expect(await savedConfig(page)).toContain(`2: ${(await ids(page))[2]}`);
  expect(await changes(page, () => press(page, "Let it go"))).toBe("..x.");
});

test("the last good pages stay through a fault, but not into another project", async ({ page }) => {
  await openProject(page, `${BOOK}count: 2\n`);
  await expect(card(page, 1)).toBeVisible();
  const before = await ids(page);
  await page.locator('.field[data-key="count"] input').fill("999999");
  await expect(preview(page).getByRole("alert")).toBeVisible();
  await expect(image(page)).toBeVisible();
  expect(await ids(page)).toEqual(before);
  await press(page, "Download");
  await expect(page.getByRole("dialog").getByRole("button")).toHaveCount(1);
  await press(page, "Close");
  await press(page, "Undo");
  await expect(preview(page).getByRole("alert")).toHaveCount(0);

  await openProject(page, "grid: nonsense\n");
  await expect(preview(page).getByRole("alert")).toContainText("nonsense");
  await expect(image(page)).toHaveCount(0);
});

test("a warning about a page that is out of view appears by itself", async ({ page }) => {
  await openProject(page, `${BOOK}mazes: [{count: 20}, {size: 150}]\n`);
  await expect(preview(page).getByRole("status")).toContainText(/corridors are/i);
  await expect(card(page, 1)).toBeVisible();
});

test("a project without pages shows its drawings, and a kit its sheets", async ({ page }) => {
  const printed = [];
  page.on("console", (message) => printed.push(message.text()));
  await openProject(page, "edition: 2\nseed: 1\nsize: 8\noutputs: svg\n");
  await expect(image(page)).toHaveAttribute("alt", "Maze 1");
  await press(preview(page), "Answers");
  await expect(image(page)).toHaveAttribute("alt", "Answer 1");

  await openProject(page, "edition: 2\nseed: 1\nsize: 4\nlaser: kit\nball: 6mm\noutputs: svg\n");
  await expect(image(page)).toHaveAttribute("alt", "Finished piece 1");
  await expect(card(page, 1)).toContainText("Cut length");
  await press(page, "Sheets");
  await expect(image(page)).toHaveAttribute("alt", "Sheet 1");
  // GEOS has a tracing that makes a cut file take minutes.
  expect(printed.slice(0, 3)).toEqual([]);
});
