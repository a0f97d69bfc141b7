import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { nativeFile, nativeMaze, openScreen } from "./play.js";
import { download, expect, expectAccessible, ROOT, test } from "./studio.js";

const ID = "GEXEKBHQX2Q107XD";

const field = (page) => page.getByRole("textbox", { name: "The maze’s ID" });
const answer = (page) => page.getByRole("img", { name: /^The answer to maze/ });

function downloadAnswer(page, format) {
  return download(page, () => page.getByRole("button", { name: `Download ${format}` }).click());
}

test("an ID as people type it gives the answer that the command line gives", async ({ page }) => {
  await openScreen(page, "answer");
  await field(page).fill(" id: gexe kbhq–x2ql o7xd. ");
  await expect(answer(page)).toBeVisible();
  await expectAccessible(page);
  const svg = await downloadAnswer(page, "SVG");
  expect(String(svg.bytes)).toBe(String(nativeFile("svg", "--id", ID, "--solution")));
  const pdf = await downloadAnswer(page, "PDF");
  expect(String(execFileSync("pdftotext", [pdf.path, "-"]))).toContain(ID);
});

test("a slip is told kindly, once the ID is finished, and shows no answer", async ({ page }) => {
  await openScreen(page, "answer");
  await field(page).fill(ID);
  await expect(answer(page)).toBeVisible();
  await field(page).fill(ID.replace("B", "8"));
  await expect(page.getByText("The answer will appear here.")).toBeVisible();
  await expect(page.getByText("not quite an ID")).toHaveCount(0);
  await field(page).press("Enter");
  await expect(page.getByText("That is not quite an ID: a character is wrong")).toBeVisible();
  await expect(answer(page)).toHaveCount(0);
  await expectAccessible(page);
});

test("an ID asks for the picture or the words that its maze was made from", async ({ page }) => {
  const picture = join(ROOT, "tests/frozen/blob.png");
  await openScreen(page, "answer");
  await field(page).fill(nativeMaze("--seed", "1", "--lesson", "words", "--words", "cat, dog, emu").id);
  const words = page.getByLabel("The same words");
  await words.fill("cat, dog");
  await words.press("Enter");
  await expect(page.getByText("That is not what this maze was made from")).toBeVisible();
  await words.fill("cat, dog, emu");
  await words.press("Enter");
  await expect(answer(page)).toBeVisible();

  const { id } = nativeMaze("--seed", "1", "--size", "14", "--shape", picture);
  await field(page).fill(id);
  await page.getByLabel("The same picture").setInputFiles(picture);
  const svg = await downloadAnswer(page, "SVG");
  expect(String(svg.bytes)).toBe(String(nativeFile("svg", "--id", id, "--shape", picture, "--solution")));
});
