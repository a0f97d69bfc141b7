// The two engines that must agree: the studio's, driven through its real Worker from a page that has nothing else,
// and the command line.
import { unzipSync } from "fflate";
import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { build } from "vite";
import { MAZEPRESS, ROOT, expect, test as studioTest } from "./studio.js";

async function bundleOfEngine() {
  const lib = { entry: "src/engine/engine.ts", formats: ["iife"], name: "studio" };
  const options = { root: join(ROOT, "studio"), configFile: false, publicDir: false, logLevel: "error" };
  const [{ output }] = await build({ ...options, build: { lib, write: false, minify: false } });
  return output[0].code;
}

/** Runs in the page. Bytes go both ways as base 64. */
async function callInPage([name, text, encodedFiles, values]) {
  const blobOf = (base64) => new Blob([Uint8Array.fromBase64(base64)]);
  const files = Object.fromEntries(encodedFiles.map(([file, base64]) => [file, blobOf(base64)]));
  const outcome = await window.studio.previewEngine.call(name, [{ text, files }, ...values]);
  const blob = outcome.value?.svg ?? outcome.value;
  return blob instanceof Blob
    ? { ...outcome, value: undefined, base64: (await blob.bytes()).toBase64() }
    : outcome;
}

class StudioEngine {
  constructor(page) {
    this.page = page;
  }

  /** One of worker/calls.ts. `files` maps names to texts or bytes. A file or a page comes back as `bytes`. */
  async call(name, config, files = {}, ...values) {
    const encoded = Object.entries(files).map(([file, data]) => [file, Buffer.from(data).toString("base64")]);
    const { value, base64, diagnostics } = await this.page.evaluate(callInPage, [
      name,
      config,
      encoded,
      values,
    ]);
    const said = diagnostics.map(({ message }) => message).join("\n");
    const hints = diagnostics.map(({ hint }) => hint).join("\n");
    return { value, bytes: base64 && Buffer.from(base64, "base64"), said, hints };
  }

  async ids(config, files) {
    const { value, said } = await this.call("make", config, files);
    expect(value, said).toBeDefined();
    return value.mazes.map(({ id }) => id);
  }

  /** All that `mazepress build` would write, by name. */
  async build(config, files) {
    const { bytes, said } = await this.call("zip", config, files);
    expect(bytes, said).toBeDefined();
    return Object.fromEntries(
      Object.entries(unzipSync(bytes)).map(([name, data]) => [name, Buffer.from(data)]),
    );
  }
}

export const test = studioTest.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  engineBundle: [async ({}, use) => use(await bundleOfEngine()), { scope: "worker" }],
  engine: async ({ page, engineBundle }, use) => {
    await page.route("**/engine.html", (route) => route.fulfill({ contentType: "text/html", body: "" }));
    await page.goto("engine.html");
    await page.addScriptTag({ content: engineBundle });
    await use(new StudioEngine(page));
  },
});

/** The contents of a folder's files, by their paths in it. */
export function filesIn(folder) {
  const names = readdirSync(folder, { recursive: true }).filter((name) =>
    statSync(join(folder, name)).isFile(),
  );
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name))]));
}

function newFolder(files) {
  mkdirSync(test.info().outputDir, { recursive: true });
  const folder = mkdtempSync(test.info().outputPath("files-"));
  for (const [name, data] of Object.entries(files)) writeFileSync(join(folder, name), data);
  return folder;
}

export async function buildByCommandLine(config, files = {}) {
  const cwd = newFolder({ ...files, "project.yaml": config });
  await promisify(execFile)(MAZEPRESS, ["build", "project.yaml", "--out", "out"], { cwd });
  return filesIn(join(cwd, "out"));
}

/** GEOS lists a face's triangles in an order that depends on the C++ library. */
function withSortedTriangles(stl) {
  const [header, size] = [84, 50];
  const triangles = [];
  for (let at = header; at < stl.length; at += size) triangles.push(stl.subarray(at, at + size));
  return Buffer.concat([stl.subarray(0, header), ...triangles.sort(Buffer.compare)]);
}

function areSame(name, one, other) {
  return name.endsWith(".stl")
    ? withSortedTriangles(one).equals(withSortedTriangles(other))
    : one.equals(other);
}

export async function expectSameFiles(engine, config, files) {
  const [ours, theirs] = await Promise.all([engine.build(config, files), buildByCommandLine(config, files)]);
  expect(Object.keys(ours).sort()).toEqual(Object.keys(theirs).sort());
  const differing = Object.keys(ours).filter((name) => !areSame(name, ours[name], theirs[name]));
  for (const name of differing.slice(0, 3)) await test.info().attach(`studio ${name}`, { body: ours[name] });
  expect(differing).toEqual([]);
}
