// Class lists and questions: pasted, chosen or dropped, shown as they were read, and corrected. The names are made up.
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import writeWorkbook from "write-excel-file/node";
import { parse } from "yaml";
import { expect, expectAccessible, openProject, savedConfig, saveProject, test } from "./studio.js";

const CLASS_SET = "edition: 2\nseed: 1\ndifficulty: easy\nroster: class.csv\n";
const QUIZ = "edition: 2\nseed: 1\nlesson: questions\nquestions: questions.csv\n";
const PUPILS = ["Ada Example", "Bao Sample", "Cleo Specimen"];

const dialog = (page) => page.getByRole("dialog");
const rowsRead = (page, use = "used") => dialog(page).locator(`tr[data-use=${use}] .meaning`);
const useButton = (page) => dialog(page).getByRole("button", { name: "Use this list" });
const paste = (page, text) => dialog(page).getByRole("textbox").fill(text);

function choose(page, name, buffer) {
  return dialog(page).locator("input[type=file]").setInputFiles({ name, mimeType: "", buffer });
}

async function addListTo(page, config) {
  await openProject(page, config);
  const name = config === QUIZ ? "Add your own questions" : "Add a class list";
  await page.getByRole("button", { name }).click();
}

/** `edits` are made to the XML of a workbook, for what its writer cannot say. */
async function workbook(sheets, edits = []) {
  const parts = unzipSync(await writeWorkbook(sheets).toBuffer());
  for (const [name, from, to] of edits) {
    const before = strFromU8(parts[name]);
    expect(before).toMatch(from);
    parts[name] = strToU8(before.replace(from, to));
  }
  return Buffer.from(zipSync(parts));
}

test("a pasted list takes the place of the sample, and is added to one's own", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("./");
  await page.getByRole("button", { name: "A class set" }).click();
  await page.getByRole("button", { name: "Edit the class list" }).click();
  await expect(rowsRead(page)).toHaveCount(12);
  for (const text of [`${PUPILS[0]}\n${PUPILS[1]}\n`, `${PUPILS[2]}\nDan Instance\n`]) {
    await page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await dialog(page).getByRole("textbox").press("Control+v");
  }
  await expect(rowsRead(page)).toHaveText([...PUPILS, "Dan Instance"]);
});

test("a pasted gradebook shows what was skipped, can be corrected, and becomes a file", async ({ page }) => {
  const gradebook =
    "Last Name\tFirst Name\tQuiz\nPoints\t\t100\nExample\tAda\t90\nSample\tBao\t85\nSpecimen\tCleo\t70\n";
  await addListTo(page, CLASS_SET);
  await expect(useButton(page)).toBeDisabled();
  await paste(page, gradebook);
  await expect(rowsRead(page)).toHaveText(PUPILS);
  await expect(rowsRead(page, "skipped")).toHaveText([/^Skipped: \w+/]);
  await expectAccessible(page);

  await dialog(page).getByLabel("Column 1 holds").selectOption("Not used");
  await expect(rowsRead(page)).toHaveText(["Ada", "Bao", "Cleo"]);
  await useButton(page).click();
  await expect(page.locator(".list-field")).toContainText("3 pupils, 1 row skipped");

  const files = unzipSync((await saveProject(page)).bytes);
  const config = strFromU8(files["project.yaml"]);
  expect(strFromU8(files["class.csv"])).toBe(gradebook);
  expect(parse(config)["roster-columns"]).toEqual(["skip", "first", "skip"]);
  expect(config).not.toContain("Ada");
  await page.getByRole("button", { name: "Undo" }).click();
  expect(await savedConfig(page)).toBe(CLASS_SET);
});

test("a doubt is put as a question, and the list waits for its answer", async ({ page }) => {
  await addListTo(page, CLASS_SET);
  await paste(page, `${PUPILS.join("\n")}\nThanks\nDee Instance`);
  await expect(dialog(page).getByRole("alert")).toHaveText("Is “Thanks” a pupil?");
  await expect(useButton(page)).toBeDisabled();
  await dialog(page).getByRole("button", { name: "No, the list ends above it" }).click();
  await expect(rowsRead(page)).toHaveText(PUPILS);

  await choose(page, "old.csv", Buffer.from("Name\nInés Ejemplo\nJörg Muster\n", "latin1"));
  await dialog(page).getByRole("button", { name: "Inés Ejemplo" }).click();
  await expect(rowsRead(page)).toHaveText(["Inés Ejemplo", "Jörg Muster"]);
  await useButton(page).click();
  await expect(page.locator(".list-field")).toContainText("Inés Ejemplo, Jörg Muster");
});

test.describe("in Britain", () => {
  test.use({ locale: "en-GB" });

  test("a workbook's cells are read as they are shown, and hidden rows are left out", async ({ page }) => {
    const day = new Date(Date.UTC(2026, 10, 5));
    const number = (value, format) => ({ value, format, type: Number });
    const cells = [
      [number(0.75, "# ?/?"), "3/4"],
      [number(2.125, "# ??/??"), "2 1/8"],
      [number(0.25, "0%"), "25%"],
      [number(3.5, '"£"0.00'), "£3.50"],
      [number(1234567, "#,##0"), "1,234,567"],
      [number(0.1 + 0.2), "0.3"],
      [number(0.40625, "h:mm"), "9:45"],
      [{ value: day, type: Date, format: "d mmmm yyyy" }, "5 November 2026"],
      [{ value: day, type: Date, format: "m/d/yy" }, "05/11/2026"],
    ];
    const data = [
      ["Question", "Answer"],
      ["Old", "Gone"],
      ...cells.map(([cell], i) => [`Clue ${"ABCDEFGHI"[i]}`, cell]),
    ];
    const sheets = [
      { sheet: "Quiz", data },
      {
        sheet: "Spare",
        data: [
          ["Question", "Answer"],
          ["6 x 7", 42],
        ],
      },
    ];
    await addListTo(page, QUIZ);
    const hideRow = ["xl/worksheets/sheet1.xml", /<row r="2"/, '$& hidden="1"'];
    await choose(page, "quiz.xlsx", await workbook(sheets, [hideRow]));
    await expect(rowsRead(page)).toHaveText(cells.map(([, shown], i) => `Clue ${"ABCDEFGHI"[i]} → ${shown}`));
    await expect(dialog(page)).toContainText("1 row that the workbook hides");
    await dialog(page).getByRole("combobox", { name: "Sheet" }).selectOption("Spare");
    await expect(dialog(page).getByRole("textbox")).toHaveValue("Question\tAnswer\n6 x 7\t42\n");
  });
});

test("a file that cannot be read is refused, and what was typed stays", async ({ page }) => {
  await addListTo(page, CLASS_SET);
  await paste(page, PUPILS.join("\n"));
  for (const [name, bytes, words] of [
    ["cut.xlsx", (await workbook([["Name"], ["Dee"]])).subarray(0, 500), "may be damaged"],
    ["old.xls", Buffer.from("x"), "Save it as .xlsx or CSV"],
    ["empty.csv", Buffer.alloc(0), "has nothing in it"],
  ]) {
    await choose(page, name, bytes);
    await expect(dialog(page).getByRole("alert")).toContainText(words);
  }
  await expect(rowsRead(page)).toHaveText(PUPILS);
});

test("questions dropped on a maze make it a lesson", async ({ page }) => {
  await openProject(page, "edition: 2\nseed: 1\ndifficulty: easy\n");
  const sums = [2, 3, 4, 5, 6, 7].map((n) => `${n} x 7,${n * 7}\n`).join("");
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "Year 4.csv"));
    return transfer;
  }, sums);
  await expect(page.getByRole("heading", { name: "Your maze" })).toBeVisible();
  await page.getByRole("region", { name: "Pages" }).first().dispatchEvent("drop", { dataTransfer });
  await dialog(page)
    .getByRole("button", { name: /^Questions/ })
    .click();
  await useButton(page).click();
  await expect(page.locator("[data-key=questions] .list-field")).toContainText("6 questions");
  expect(parse(await savedConfig(page))).toEqual({
    edition: 2,
    seed: 1,
    lesson: "questions",
    questions: "questions.csv",
  });
});
