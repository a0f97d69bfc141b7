// Downloading and printing. Each file is opened, as its reader would.
import { strFromU8, unzipSync } from "fflate";
import { execFileSync } from "node:child_process";
import { download, expect, expectAccessible, openProject, test } from "./studio.js";

const BOOK = "edition: 2\ntitle: Walks\nseed: 1\nsize: 8\npage: 6x9in\n";

const run = (program, ...values) => execFileSync(program, values, { encoding: "utf8" });
const choose = (page, name) => page.getByRole("dialog").getByRole("button", { name }).click();
const take = (page, name) => download(page, () => choose(page, name));
const idInView = (page) => page.locator(".maze-id code").first().textContent();
const openDownloads = (page) => page.getByRole("button", { name: "Download", exact: true }).click();

test("the PDF, the cover and the ZIP have the mazes that are in view", async ({ page }) => {
  await openProject(
    page,
    `${BOOK.replace("seed: 1", "seed: new")}count: 24\nprinter: kdp\ncover: true\noutputs: [pdf, svg]\n`,
  );
  const id = await idInView(page);
  await openDownloads(page);
  const book = await take(page, "The PDF");
  expect(book.name).toBe("Walks.pdf");
  expect(run("pdfinfo", book.path)).toContain("432 x 648 pts");
  expect(run("pdftotext", book.path, "-").replaceAll("-", "")).toContain(id);
  await expectAccessible(page);

  const cover = await take(page, "The cover");
  expect(run("pdfinfo", cover.path)).toMatch(/Pages: +1\n.*\nPage size: +88\d[.\d]* x 666 pts/);

  const files = unzipSync((await take(page, "Everything")).bytes);
  expect(book.bytes.equals(files["book.pdf"])).toBe(true);
  expect(strFromU8(files["mazes/024-solution.svg"])).toContain("<svg");
  expect(JSON.parse(strFromU8(files["manifest.json"])).mazes[0].id).toBe(id);
});

test("one maze comes as an SVG, a PNG or a DXF, whatever the outputs are", async ({ page }) => {
  await openProject(page, `${BOOK}count: 3\noutputs: pdf\n`);
  await page.getByRole("button", { name: "Next page" }).click();
  await page
    .getByRole("group", { name: "Maze 2" })
    .getByRole("button", { name: "Files of this maze" })
    .click();
  const files = [];
  for (const name of ["SVG", "PNG", "DXF"]) {
    const formats = page.getByRole("dialog").getByRole("group", { name: "Maze 2", exact: true });
    files.push(await download(page, () => formats.getByRole("button", { name }).click()));
  }
  expect(files.map(({ name }) => name)).toEqual([
    "Walks (Maze 2).svg",
    "Walks (Maze 2).png",
    "Walks (Maze 2).dxf",
  ]);
  const [svg, png, dxf] = files.map(({ bytes }) => bytes);
  expect(String(svg)).toContain("</svg>");
  expect(String(png.subarray(1, 4))).toBe("PNG");

  await choose(page, "Close");
  await openProject(page, `${BOOK}count: 3\noutputs: [svg, dxf]\n`);
  await expect(page.locator(".page-image")).toHaveAttribute("alt", "Maze 1");
  await openDownloads(page);
  const all = unzipSync((await take(page, "Everything")).bytes);
  expect(svg.equals(all["mazes/002.svg"])).toBe(true);
  expect(dxf.equals(all["cut/002.dxf"])).toBe(true);
});

test("Cancel ends the Worker that was at work, and the next download succeeds", async ({ page }) => {
  await openProject(page, `${BOOK}count: 500\noutputs: png\n`);
  await openDownloads(page);
  await choose(page, "Everything");
  await expect(page.getByRole("dialog")).toContainText(/Drawing files: \d+ of 1000/);
  await Promise.all([
    Promise.race(page.workers().map((worker) => worker.waitForEvent("close"))),
    choose(page, "Cancel"),
  ]);
  await expect(page.getByRole("dialog").getByRole("progressbar")).toHaveCount(0);
  expect((await take(page, "SVG")).name).toBe("Walks (Maze 1).svg");
});

test("each page is printed on paper of its trimmed size, and nothing else is", async ({ page }) => {
  await page.addInitScript(() => (globalThis.print = () => (globalThis.hasPrinted = true)));
  await openProject(page, `${BOOK}count: 2\nbleed: true\noutputs: pdf\n`);
  await page.getByRole("button", { name: "Print", exact: true }).click();
  const choice = page.getByRole("button", { name: "Puzzles and answers" });
  const [count] = /\d+/.exec(await choice.textContent());
  await choice.click();
  await page.waitForFunction(() => globalThis.hasPrinted);
  const path = test.info().outputPath("printed.pdf");
  await page.pdf({ path, preferCSSPageSize: true });
  expect(run("pdfinfo", "-l", "99", path).match(/size: +432 x 648 pts/g)).toHaveLength(Number(count));
  expect(run("pdftotext", path, "-")).not.toContain("Print");
});

test("a book from rows has a PDF and a cover for each size of page", async ({ page }) => {
  const config =
    "edition: 2\ntitle: Walks\nseed: 1\nrows: rows.csv\npage: [letter, a4]\ncover: true\noutputs: pdf\n";
  await openProject(page, config, { "rows.csv": "heading,size\nBy the river,6\nOver the hill,7\n" });
  await expect(page.getByRole("group", { name: "Maze 1" })).toBeVisible();
  await page.locator("[data-key=cover-design] select").selectOption("banner");
  await expect(page.locator(".page-image")).toHaveAttribute("alt", "Cover");
  await page.getByRole("button", { name: "More settings" }).click();
  await page.getByRole("searchbox").fill("ages");
  await page.getByRole("textbox", { name: "Ages", exact: true }).fill("4-8");
  await openDownloads(page);
  const book = await take(page, "The PDF, a4");
  expect(run("pdfinfo", book.path)).toContain("(A4)");
  expect(run("pdftotext", book.path, "-")).toMatch(/By the river[^]*Over the hill/);
  expect(run("pdftotext", (await take(page, "The cover, letter")).path, "-")).toMatch(/4.8/);
});
