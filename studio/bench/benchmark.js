// Measures the built studio in Chromium. docs/performance.md says what each figure means.
import { chromium } from "@playwright/test";
import { preview } from "vite";

const RUNS = 5;
const BOOK =
  "edition: 2\ntitle: A Hundred Mazes\nseed: 1\ncount: 100\ndifficulty: easy..expert\noutputs: pdf\n";
const SENTENCE = "The quick brown fox goes round and round the maze";
/** Long enough for the check that follows a build. */
const MS_TO_SETTLE = 3000;

const median = (values) => [...values].sort((one, other) => one - other)[Math.floor(values.length / 2)];

function tell(name, values, unit, aim) {
  const shown = (value) => value.toFixed(unit === "MB" ? 2 : 0);
  const range = `${shown(Math.min(...values))} to ${shown(Math.max(...values))}`;
  const verdict = median(values) < aim ? "within" : "OVER";
  console.log(`${name.padEnd(44)} ${shown(median(values))} ${unit} (${range}), ${verdict} ${aim}`);
}

/** With nothing cached. */
async function newPage(browser, address) {
  const context = await browser.newContext({ viewport: { width: 1366, height: 768 }, locale: "en-US" });
  const page = await context.newPage();
  await page.goto(address, { waitUntil: "commit" });
  return page;
}

async function costUntilShown(page, selector) {
  await page.waitForFunction((wanted) => document.querySelector(wanted)?.naturalWidth, selector);
  return page.evaluate(() => ({
    ms: performance.now(),
    megabytes: performance.getEntries().reduce((sum, { transferSize = 0 }) => sum + transferSize, 0) / 1e6,
  }));
}

async function measureLoading(browser, address) {
  const costs = { "the gallery": [], "the first maze that it makes": [] };
  for (let run = 0; run < RUNS; run++) {
    const page = await newPage(browser, address);
    costs["the gallery"].push(await costUntilShown(page, ".starter img"));
    await page.locator(".starter button").first().dispatchEvent("click");
    costs["the first maze that it makes"].push(await costUntilShown(page, ".page-image"));
    await page.context().close();
  }
  for (const [name, runs] of Object.entries(costs)) {
    tell(
      `until ${name}`,
      runs.map(({ megabytes }) => megabytes),
      "MB",
      4,
    );
    tell(
      "",
      runs.map(({ ms }) => ms),
      "ms",
      2000,
    );
  }
}

/** From the user's event to the end of the frame that has the new page. */
async function msToRedraw(page, change) {
  await page.locator(".preview-progress").waitFor({ state: "hidden" });
  await page.waitForTimeout(MS_TO_SETTLE);
  await page.evaluate(() => {
    window.redrawn = new Promise((finish) => {
      let began;
      for (const kind of ["click", "input"])
        addEventListener(kind, ({ timeStamp }) => (began ??= timeStamp), { capture: true, once: true });
      const afterFrame = () =>
        requestAnimationFrame(() => setTimeout(() => finish(performance.now() - began)));
      new MutationObserver(afterFrame).observe(document.querySelector(".page-image"), {
        attributeFilter: ["src"],
      });
    });
  });
  await change();
  return page.evaluate(() => window.redrawn);
}

async function msToDownload(page) {
  await page.getByRole("button", { name: "Download", exact: true }).click();
  const button = page.getByRole("dialog").getByRole("button", { name: /PDF/ }).first();
  await button.hover();
  const began = performance.now();
  await Promise.all([page.waitForEvent("download"), button.click()]);
  const ms = performance.now() - began;
  await page.keyboard.press("Escape");
  return ms;
}

/** The browser tells only of events that take 16 ms or more. */
async function msOfSlowestKey(page, field) {
  await page.evaluate(() => {
    window.durations = [16];
    const note = (list) => window.durations.push(...list.getEntries().map(({ duration }) => duration));
    new PerformanceObserver(note).observe({ type: "event", durationThreshold: 16 });
  });
  await field.pressSequentially(SENTENCE, { delay: 100 });
  return page.evaluate(() => Math.max(...window.durations));
}

async function repeated(measure) {
  const values = [];
  for (let run = 0; run < RUNS; run++) values.push(await measure(run));
  return values;
}

async function measureBook(browser, address) {
  const page = await newPage(browser, address);
  const file = { name: "book.yaml", mimeType: "", buffer: Buffer.from(BOOK) };
  await page.locator("input[name=project]").first().setInputFiles(file);
  await costUntilShown(page, ".page-image");
  const title = page.getByRole("textbox", { name: "Title", exact: true });
  const retitle = (run) => msToRedraw(page, () => title.fill(`Mazes, volume ${run}`));
  const reseed = () => msToRedraw(page, () => page.getByRole("button", { name: "All new mazes" }).click());
  tell("a new title, in a book of 100", await repeated(retitle), "ms", 150);
  tell("all new mazes, seen at its easiest", await repeated(reseed), "ms", 150);
  await page.getByLabel("Go to number").fill("100");
  await page.keyboard.press("Enter");
  tell("all new mazes, seen at its hardest", await repeated(reseed), "ms", 150);
  tell(
    "its PDF, just after a change",
    await repeated((run) => retitle(run).then(() => msToDownload(page))),
    "ms",
    3000,
  );
  tell(
    "the slowest key of a typed title",
    await repeated(() => title.clear().then(() => msOfSlowestKey(page, title))),
    "ms",
    100,
  );
}

const server = await preview({ preview: { port: 4178 }, logLevel: "warn" });
const browser = await chromium.launch({ executablePath: "/usr/bin/chromium" });
await measureLoading(browser, server.resolvedUrls.local[0]);
await measureBook(browser, server.resolvedUrls.local[0]);
await browser.close();
await server.close();
