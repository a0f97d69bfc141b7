import { choose, nativeMaze, openScreen, settled } from "./play.js";
import { expect, expectAccessible, test } from "./studio.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const button = (page, name) => page.getByRole("button", { name, exact: true });
const scrubber = (page) => page.getByRole("slider", { name: "Step" });
const legend = (page) => page.getByRole("list", { name: "What the cells mean" });

/** How many sides of cells are drawn as walls. A wall between two cells is a side of each. */
async function closedSides(page) {
  return (await page.locator(".watch-walls").getAttribute("d")).split("M").length - 1;
}

test("a step opens one wall, and the last leaves the maze that the command line makes", async ({ page }) => {
  await openScreen(page, "watch");
  await page.getByRole("radio", { name: /^Kruskal/ }).check();
  await settled(page);
  const maze = nativeMaze(
    ..."--edition 2 --algorithm kruskal --size 9x6 --ends none --seed 250000000".split(" "),
  );
  await expect(page.getByText(`Step 1 of ${maze.passages.length}`)).toBeVisible();
  const atFirst = await closedSides(page);
  await button(page, "Step forward").click();
  await button(page, "Step forward").click();
  expect(await closedSides(page)).toBe(atFirst - 4);
  await button(page, "Step back").click();
  expect(await closedSides(page)).toBe(atFirst - 2);

  await scrubber(page).press("End");
  const middles = (await page.locator(".watch-walls").getAttribute("d"))
    .split("M")
    .slice(1)
    .map((side) => {
      const [from, to] = side.split("L").map((point) => point.split(",").map(Number));
      return String([(from[0] + to[0]) / 2, (from[1] + to[1]) / 2]);
    });
  const isDrawn = ([one, other]) =>
    middles.includes(String([0, 1].map((axis) => (maze.cells[one][axis] + maze.cells[other][axis]) / 2)));
  expect(maze.walls.every(isDrawn)).toBe(true);
  expect(maze.passages.some(isDrawn)).toBe(false);
  await expect(legend(page)).toContainText("Not reached 0");
  await expectAccessible(page);
});

test("it plays to the end, pauses, and plays again from the start", async ({ page }) => {
  await openScreen(page, "watch");
  await button(page, "Play").click();
  await expect(scrubber(page)).not.toHaveValue("1");
  await button(page, "Pause").click();
  const pausedAt = await scrubber(page).inputValue();
  await page.getByRole("slider", { name: "Speed" }).press("End");
  await expect(scrubber(page)).toHaveValue(pausedAt);
  await button(page, "Play").click();
  const last = await scrubber(page).getAttribute("max");
  await expect(scrubber(page)).toHaveValue(last);
  await page.getByRole("slider", { name: "Speed" }).press("Home");
  await button(page, "Play").click();
  await expect(scrubber(page)).not.toHaveValue(last);
});

test("every algorithm and grid goes step by step, with the legend that it needs", async ({ page }) => {
  await openScreen(page, "watch");
  await expect(page.getByRole("radio").first()).toBeVisible();
  const grids = await page
    .getByLabel("Grid")
    .locator("option")
    .evaluateAll((all) => all.map(({ value }) => value));
  const algorithms = await page.getByRole("radio").all();
  expect(algorithms.length).toBeGreaterThan(grids.length);
  for (const [i, algorithm] of algorithms.entries()) {
    await algorithm.check();
    await choose(page, { Grid: grids[i % grids.length] });
    await expect(page.getByText(/^Step 1 of \d/)).toBeVisible();
  }
  await page.getByRole("radio", { name: /^Wilson/ }).check();
  await expect(legend(page)).toContainText("Walked");
  await expect(legend(page)).not.toContainText("Waiting");
  await page.getByRole("radio", { name: /^Aldous/ }).check();
  await choose(page, { Size: "large" });
  await expect(page.getByText(/^Step 1 of \d+,\d{3}/)).toBeVisible();
});
