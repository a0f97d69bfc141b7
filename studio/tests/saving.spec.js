// A project is kept across a reload, as a file and in a link.
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  expect,
  expectAccessible,
  MAZEPRESS,
  openProject,
  savedConfig,
  saveProject,
  test,
} from "./studio.js";

const BOOK = "# A comment to keep\nedition: 2\ntitle: Zoë's mazes\ndifficulty: easy\ncount: 3\nseed: 7\n";
/** The names are made up. */
const CLASS_SET = `# Not for Quentin Zabriskie
edition: 2
title: Friday
roster: zabriskie-class.csv # with Quentin
pupil: Quentin Zabriskie
lesson: questions
questions: sums.csv
seed: 7
`;
const CLASS_FILES = {
  "zabriskie-class.csv": "Name\nQuentin Zabriskie\nYolanda Wexford\n",
  "last-year.csv": "Name\nXavier Underhill\n",
  "sums.csv": `Question,Answer\n${[2, 3, 4, 5, 6, 7, 8, 9].map((n) => `${n} x 7,${n * 7}`).join("\n")}\n`,
};

function titleField(page) {
  return page.getByRole("textbox", { name: "Title", exact: true });
}

function choose(page, name, bytes) {
  return page
    .locator("input[name=project]")
    .first()
    .setInputFiles({ name, mimeType: "", buffer: Buffer.from(bytes) });
}

async function sharedLink(page) {
  await page.getByRole("button", { name: "Save and share" }).click();
  return page.getByRole("textbox", { name: "Link" }).inputValue();
}

test("a project and its files survive a reload, until they are removed", async ({ page }) => {
  await openProject(page, BOOK, { "notes.txt": "kept" });
  await titleField(page).fill("Changed");
  await expect(page.locator(".page-image").first()).toBeVisible();
  await page.reload();
  const files = unzipSync((await saveProject(page)).bytes);
  expect(strFromU8(files["project.yaml"])).toBe(BOOK.replace("Zoë's mazes", "Changed"));
  expect(strFromU8(files["notes.txt"])).toBe("kept");

  await page.getByRole("button", { name: "Save and share" }).click();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Remove it from this browser" }).click();
  await Promise.all([
    page.waitForEvent("load"),
    page.getByRole("button", { name: "Yes, remove it" }).click(),
  ]);
  await expect(page.getByRole("link", { name: "Start" })).toBeVisible();
  await expect(page.getByRole("link", { name: "My project" })).toHaveCount(0);
});

for (const seed of ["seed: 7\n", "seed: new\n", ""]) {
  test(`the command line builds the mazes in view from a saved project with "${seed.trim()}"`, async ({
    page,
  }) => {
    await openProject(page, BOOK.replace("seed: 7\n", seed));
    await expect(page.locator(".page-image").first()).toBeVisible();
    const folder = test.info().outputPath("unpacked");
    mkdirSync(folder);
    writeFileSync(join(folder, "project.yaml"), await savedConfig(page));
    execFileSync(MAZEPRESS, ["build", "project.yaml", "--outputs", "pdf", "--out", "out"], {
      cwd: folder,
      stdio: "pipe",
    });
    const { mazes } = JSON.parse(readFileSync(join(folder, "out/manifest.json"), "utf8"));
    await expect(page.getByRole("region", { name: "Pages" }).first()).toContainText(mazes[0].id);
  });
}

test("a project opens as Notepad saved it, and as a Mac zipped its folder", async ({ page }) => {
  await page.goto("./");
  await choose(page, "book.yml", Buffer.from(`\uFEFF${BOOK.replaceAll("\n", "\r\n")}`, "utf16le"));
  expect(await savedConfig(page)).toBe(BOOK);

  const other = BOOK.replace("Zoë's mazes", "Zipped");
  const folder = { "My book/book.yaml": strToU8(other), "My book/art/a.txt": strToU8("a") };
  await choose(page, "My book.zip", zipSync({ ...folder, "__MACOSX/My book/._book.yaml": strToU8("\0") }));
  await expect(titleField(page)).toHaveValue("Zipped");
  expect(Object.keys(unzipSync((await saveProject(page)).bytes)).sort()).toEqual([
    "art/a.txt",
    "project.yaml",
  ]);

  await page.getByRole("button", { name: "Undo" }).click();
  await expect(titleField(page)).toHaveValue("Zoë's mazes");
});

test("a file that is no project is refused with the cause, and nothing is lost", async ({ page }) => {
  await openProject(page, BOOK);
  const tooMany = Object.fromEntries(Array.from({ length: 501 }, (_, i) => [`${i}.txt`, new Uint8Array(0)]));
  const faults = [
    ["cut.zip", zipSync({ "project.yaml": strToU8(BOOK) }).slice(0, 60), "damaged"],
    ["photo.png", "not a config", "holds no project"],
    ["ansi.yaml", Buffer.from(BOOK, "latin1"), "not in UTF-8"],
    ["many.zip", zipSync(tooMany), "500 files"],
  ];
  for (const [name, bytes, cause] of faults) {
    await choose(page, name, bytes);
    await expect(page.getByRole("dialog")).toContainText(cause);
    await page.keyboard.press("Escape");
  }
  expect(await savedConfig(page)).toBe(BOOK);
});

test("a link opens the project elsewhere, and one that is cut short says so", async ({ page, context }) => {
  await openProject(page, BOOK);
  const link = await sharedLink(page);
  const other = await (await context.browser().newContext()).newPage();
  await other.goto(link);
  expect(await savedConfig(other)).toBe(BOOK.replace("# A comment to keep\n", ""));
  await other.goto(link.slice(0, -40));
  await expect(other.getByRole("dialog")).toContainText("not whole");
  await other.context().close();
});

test("a link holds the questions, but no pupil's name", async ({ page }) => {
  await openProject(page, CLASS_SET, CLASS_FILES);
  const files = unzipSync(Buffer.from((await sharedLink(page)).split("#project=")[1], "base64url"));
  expect(Object.keys(files).sort()).toEqual(["project.yaml", "sums.csv"]);
  expect(strFromU8(files["project.yaml"])).not.toMatch(/quentin|zabriskie/i);
});
