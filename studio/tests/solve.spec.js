import { choose, nativeMaze, openScreen } from "./play.js";
import { expect, expectAccessible, openProject, test } from "./studio.js";

const GRIDS = ["square", "hex", "triangle", "circle", "octagon", "brick", "pentagon", "voronoi", "block"];

const board = (page) => page.getByRole("application");
const spoken = (page) => page.locator(".solve-bar").getByRole("status");

/** The maze in view, as the command line makes it from the ID, with where its cells are on the screen. */
async function shownMaze(page, choices) {
  await choose(page, choices);
  const maze = nativeMaze("--id", await page.locator(".play-id").textContent());
  await board(page).scrollIntoViewIfNeeded();
  const places = await board(page).evaluate((svg, cells) => {
    return cells.map(([x, y]) => new DOMPoint(x, y).matrixTransform(svg.getScreenCTM()).toJSON());
  }, maze.cells);
  return { ...maze, places: places.map(({ x, y }) => ({ x, y })) };
}

async function headCell(page, maze) {
  const transform = await page.locator(".solve-head").getAttribute("transform");
  return maze.cells.findIndex((center) => transform.startsWith(`translate(${center})`));
}

async function dragMouse(page, [first, ...others]) {
  await page.mouse.move(first.x, first.y);
  await page.mouse.down();
  for (const { x, y } of others) await page.mouse.move(x, y);
  await page.mouse.up();
}

async function expectSolved(page, maze) {
  await expect(spoken(page)).toHaveText(`You did it, in ${maze.solution.length - 1} steps!`);
}

/** Runs in the page. Takes every way that is announced, by the key that is announced, and comes back by one too. */
async function exploreByKeys({ finish }) {
  // Preact renders in a microtask. A timer would have the browser paint each of some thousand steps.
  const rendered = () => new Promise((resolve) => queueMicrotask(resolve));
  const here = () =>
    /translate\((.*?)\)/.exec(document.querySelector(".solve-head")?.getAttribute("transform"))?.[1];
  const ways = () =>
    /Open: (.*)\./.exec(document.querySelector(".solve-bar [role=status]").textContent)[1].split(", ");
  const take = async (way) => {
    const [, shift, name] = /(Shift\+)?(\w+)( \(back\))?$/.exec(way);
    const key = `Arrow${name[0].toUpperCase()}${name.slice(1)}`;
    dispatchEvent(new KeyboardEvent("keydown", { key, shiftKey: Boolean(shift) }));
    await rendered();
  };
  const keysTo = {};
  // The finish ends the game, so the game is begun again and played back to where it was.
  const replay = async (route) => {
    [...document.querySelectorAll("button")].find((button) => button.textContent === "Restart").click();
    await rendered();
    for (const way of route) await take(way);
  };
  const explore = async (route) => {
    keysTo[here()] = route;
    for (const way of ways().filter((way) => !way.endsWith("(back)"))) {
      await take(way);
      if (here()) {
        await explore([...route, way]);
        await take(ways().find((way) => way.endsWith("(back)")));
      } else {
        keysTo[finish] = [...route, way];
        await replay(route);
      }
    }
  };
  await explore([]);
  return keysTo;
}

function cellsShortOfFinish({ start, finish, passages }) {
  const reached = new Set([start]);
  for (const cell of reached) {
    if (cell !== finish)
      for (const pair of passages) if (pair.includes(cell)) pair.forEach((one) => reached.add(one));
  }
  return [...reached];
}

test("the keys that are announced reach every cell of every grid, and solve it", async ({ page }) => {
  await openScreen(page, "solve");
  await choose(page, { Level: "beginner" });
  for (const choices of [...GRIDS.map((Grid) => ({ Grid })), { Grid: "square", Bridges: true }]) {
    const maze = await shownMaze(page, choices);
    const finish = String(maze.cells[maze.finish]);
    const keysTo = await page.evaluate(exploreByKeys, { finish });
    expect(Object.keys(keysTo).sort()).toEqual(
      cellsShortOfFinish(maze)
        .map((cell) => String(maze.cells[cell]))
        .sort(),
    );

    if (!["hex", "circle"].includes(choices.Grid)) continue;
    await board(page).focus();
    for (const way of keysTo[finish]) {
      const [, shift = "", name] = /(Shift\+)?(\w+)$/.exec(way);
      await page.keyboard.press(`${shift}Arrow${name[0].toUpperCase()}${name.slice(1)}`);
    }
    await expectSolved(page, maze);
  }
});

test("a quick and shaky mouse solves mazes, in a shape and with bridges too", async ({ page }) => {
  await openScreen(page, "solve");
  const kinds = [
    { Grid: "triangle" },
    { Grid: "block" },
    { Grid: "voronoi", Shape: "heart" },
    { Grid: "square", Bridges: true },
  ];
  for (const choices of kinds) {
    const maze = await shownMaze(page, choices);
    const everyThird = maze.solution.filter((cell, step) => step % 3 === 0 || cell === maze.finish);
    const shaken = everyThird.map((cell, i) => ({
      x: maze.places[cell].x + (i % 2 ? 3 : -3),
      y: maze.places[cell].y + 2,
    }));
    await dragMouse(page, shaken);
    await expectSolved(page, maze);
  }
  await expectAccessible(page);
});

test("each kind of puzzle is solved by its own moves, and not by others", async ({ page }) => {
  await openScreen(page, "solve");
  for (const Puzzle of ["obstacles", "collect", "which-way", "keys", "floors", "jumps", "labyrinth"]) {
    const maze = await shownMaze(page, { Puzzle, Level: "beginner" });
    const press = (cell) => page.mouse.click(maze.places[cell].x, maze.places[cell].y);
    if (Puzzle === "keys") {
      // Straight past the way to the key, as far as its door.
      const door = maze.marks.find(({ role }) => role === "door").cell;
      const direct = maze.solution.reduce((way, cell) => {
        return way.includes(cell) ? way.slice(0, way.indexOf(cell) + 1) : [...way, cell];
      }, []);
      for (const cell of direct.slice(0, direct.indexOf(door))) await press(cell);
      await expect(spoken(page)).toContainText("Dead end.");
      await page.getByRole("button", { name: "Restart" }).click();
    }
    for (const cell of maze.solution) await press(cell);
    await expectSolved(page, maze);
  }
});

test("a preschool road and the lessons of a project are solved", async ({ page }) => {
  for (const keys of ["difficulty: preschool", "lesson: primes", "lesson: questions\nquestions: time"]) {
    await openProject(page, `edition: 2\nseed: 1\ntemplate: worksheet\n${keys}\n`);
    await page.getByRole("button", { name: "Solve", exact: true }).click();
    const maze = await shownMaze(page, {});
    for (const cell of maze.solution) await page.mouse.click(maze.places[cell].x, maze.places[cell].y);
    await expectSolved(page, maze);
    await page.getByRole("link", { name: "My project" }).click();
  }
});

test("no wall can be crossed, and going back rubs the line out", async ({ page }) => {
  await openScreen(page, "solve");
  const maze = await shownMaze(page, { Puzzle: "labyrinth" });
  const { solution, places, cells } = maze;
  const route = (from, to) => solution.slice(from, to + 1).map((cell) => places[cell]);
  // Two cells of the solution that are far apart along it, with only a wall between them.
  const [near, far] = maze.walls
    .map((pair) => pair.map((cell) => solution.indexOf(cell)).sort((a, b) => a - b))
    .find(([near, far]) => near > 2 && far - near > 8);

  await dragMouse(page, [...route(0, near), places[solution[far]]]);
  expect(await headCell(page, maze)).toBe(solution[near]);
  await page.mouse.click(places[solution[far]].x, places[solution[far]].y);
  expect(await headCell(page, maze)).toBe(solution[near]);
  const [across, down] = [0, 1].map((axis) => cells[solution[far]][axis] - cells[solution[near]][axis]);
  await page.keyboard.press(`Arrow${across ? (across > 0 ? "Right" : "Left") : down > 0 ? "Down" : "Up"}`);
  await expect(spoken(page)).toContainText(`Wall. Step ${near}.`);

  await dragMouse(page, route(2, near).reverse());
  await expect(spoken(page)).toContainText("Step 2.");
  await page.keyboard.press("Backspace");
  await expect(spoken(page)).toContainText("Step 1.");
  await expectAccessible(page);

  await page.getByRole("button", { name: "Answer" }).click();
  expect(await page.locator(".solve-answer").getAttribute("d")).toContain(`Q${cells[solution[far]]} `);
  await page.getByRole("button", { name: "Restart" }).click();
  expect(await headCell(page, maze)).toBe(maze.start);
  await expect(page.locator(".solve-answer")).toHaveCount(0);

  await page.evaluate(() => (Math.random = () => 0.5));
  await page.getByRole("button", { name: "New maze" }).click();
  await expect(page.locator(".play-id")).not.toHaveText(maze.id);

  await choose(page, { Puzzle: "maze", Grid: "block", Bridges: true });
  await expect(page.getByRole("alert")).toContainText("block maze is a flat rectangle");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("a finger solves mazes, and the page stays still", async ({ page, context }) => {
    await openScreen(page, "solve");
    const device = await context.newCDPSession(page);
    const touch = (type, ...touchPoints) => device.send("Input.dispatchTouchEvent", { type, touchPoints });
    const scrolled = () => page.locator("main").evaluate((main) => main.scrollTop);
    for (const Grid of ["hex", "circle"]) {
      const maze = await shownMaze(page, { Level: "beginner", Grid });
      const before = await scrolled();
      await touch("touchStart", maze.places[maze.start]);
      for (const cell of maze.solution.slice(1)) {
        await touch("touchMove", maze.places[cell]);
        expect(await scrolled()).toBe(before);
      }
      await touch("touchEnd");
      await expectSolved(page, maze);
    }
  });
});
