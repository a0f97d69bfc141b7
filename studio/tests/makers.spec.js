// What is to be cut or printed in 3D: it is seen and measured, and then downloaded.
import { execFileSync } from "node:child_process";
import { download, expect, expectAccessible, openProject, test } from "./studio.js";

const TAGS = `edition: 2
seed: 1
roster: class.csv
title: "{first-name}"
laser: outlines
backing: true
width: 70mm
sheet: 300x200mm
grid: circle
size: 4
outputs: svg
`;

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const group = (within, name) => within.getByRole("group", { name, exact: true });
const image = (page) => page.locator(".page-image");
const svgInView = (page) => image(page).evaluate(async ({ src }) => (await fetch(src)).text());

test("a class's tags show as finished, in layers and on their sheet, which comes in three formats", async ({
  page,
}) => {
  await openProject(page, TAGS, { "class.csv": "Ada Example\nBao Sample\nChloé Specimen\n" });
  await expect(image(page)).toHaveAttribute("alt", "Finished piece 1");
  await expect(group(page, "Maze 1")).toContainText(/Ada Example.*Size70 × 70 mm/);

  const red = "rgb(100%,0%,0%)";
  await press(page, "Layers");
  await expect.poll(() => svgInView(page)).toContain(red);
  await group(page, "Layers to show").getByRole("checkbox", { name: "Cut" }).uncheck();
  await expect.poll(() => svgInView(page)).not.toContain(red);

  await press(page, "Sheets");
  await expect(group(page, "Sheet 1")).toContainText("Material300 × 200 mmParts3Share used19%");
  await expectAccessible(page);

  await press(page, "Download");
  const formats = group(page.getByRole("dialog"), "Sheet 1");
  const take = (name) => download(page, () => formats.getByRole("button", { name }).click());
  const svg = await take("SVG");
  expect(svg.name).not.toMatch(/[{}]/);
  expect(String(svg.bytes)).toMatch(/width="300mm"[^]*#ff0000/);
  expect(String((await take("DXF")).bytes).match(/^CIRCLE/gm)).toHaveLength(3);
  expect(execFileSync("pdfinfo", [(await take("PDF")).path], { encoding: "utf8" })).toMatch(
    /850\.\d+ x 566\.\d+/,
  );
});

test("a maze for a 3D printer is measured, and comes as an STL", async ({ page }) => {
  await openProject(page, "edition: 2\nseed: 1\nsize: 4\nwidth: 60mm\nwall-height: 4mm\noutputs: stl\n");
  await expect(image(page)).toHaveAttribute("alt", "3D print 1");
  await expect(page.getByRole("heading", { name: "Your maze to 3D print" })).toBeVisible();
  await expect(group(page, "Maze 1")).toContainText("60 × 60 × 6 mm");
  await press(page, "Download");
  const { name, bytes } = await download(page, () =>
    page.getByRole("button", { name: "The 3D model" }).click(),
  );
  expect(name).toMatch(/\.stl$/);
  expect(bytes.length).toBe(84 + 50 * bytes.readUInt32LE(80));
});
