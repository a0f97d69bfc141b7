// The Worker loads fonts as they are needed, and is replaced when it can go no further.
import { expectSameFiles, test } from "./engines.js";
import { expect } from "./studio.js";

const SMALL = "seed: 1\nsize: 5\noutputs: json\n";

test("a script's font is loaded when its letters first appear", async ({ engine, page }) => {
  const fonts = [];
  page.on("request", (request) => fonts.push(...(/(?<=fonts\/).*/.exec(request.url()) ?? [])));
  const titled = (title) => `edition: 2\nseed: 1\nsize: 5\ntitle: ${title}\n`;
  await expectSameFiles(engine, titled("Łąka"));
  for (const [title, font] of [
    ["متاهة", /Arabic/],
    ["भूलभुलैया", /Devanagari/],
    ["เขาวงกต", /Thai/],
    ["迷宫", /CJK/],
  ]) {
    expect(fonts.join()).not.toMatch(font);
    const { bytes, said } = await engine.call("page", titled(title), {}, "book", 0);
    expect(said).toBe("");
    expect(String(bytes)).toContain("</svg>");
    expect(fonts.join()).toMatch(font);
  }
});

test("a font that could not be fetched is told of, and tried again", async ({ engine, page }) => {
  const config = "edition: 2\nseed: 1\nsize: 5\ntitle: מבוך\n";
  await page.route("**/*Hebrew*", (route) => route.abort());
  const failed = await engine.call("page", config, {}, "book", 0);
  expect(failed.bytes).toBeUndefined();
  expect(failed.said).toMatch(/Hebrew.* could not be loaded/);
  expect(failed.hints).toContain("connection");
  await page.unrouteAll();
  expect((await engine.call("page", config, {}, "book", 0)).said).toBe("");
});

test("a Worker that is stuck is replaced", async ({ engine, page }) => {
  await page.clock.install();
  const ids = await engine.ids(SMALL);
  const [worker] = page.workers();
  await worker.evaluate(() => {
    self.onmessage = () => {
      console.log("stuck");
      for (;;);
    };
  });
  const isStuck = page.waitForEvent("console", (message) => message.text() === "stuck");
  const outcome = engine.call("make", SMALL);
  await isStuck;
  await page.clock.fastForward("01:00");
  expect((await outcome).said).toContain("the work was stuck");
  expect(await engine.ids(SMALL)).toEqual(ids);
  await expect.poll(() => page.workers().includes(worker)).toBe(false);
});

test("a Worker that runs out of memory is replaced", async ({ engine, page }) => {
  const ids = await engine.ids(SMALL);
  const [worker] = page.workers();
  await worker.evaluate(() => {
    WebAssembly.Memory.prototype.grow = () => {
      throw new RangeError("this device has no more");
    };
  });
  const { value, said, hints } = await engine.call("make", "seed: 1\nsize: 3000\noutputs: json\n");
  expect(value).toBeUndefined();
  expect(said).toContain("the work stopped short");
  expect(hints).toContain("memory");
  expect(await engine.ids(SMALL)).toEqual(ids);
  await expect.poll(() => page.workers().includes(worker)).toBe(false);
});
