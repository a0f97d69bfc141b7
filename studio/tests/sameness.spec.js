// The studio's engine gives what the command line gives, and what earlier releases gave.
import { createHash } from "node:crypto";
import { join } from "node:path";
import { expectSameFiles, filesIn, test } from "./engines.js";
import { ROOT, expect } from "./studio.js";

const FROZEN = filesIn(join(ROOT, "tests/frozen"));
const SAMPLES = filesIn(join(ROOT, "samples"));

function linesOf(file) {
  return String(file).trim().split("\n");
}

/** Those of a folder's files that the config names. */
function namedIn(config, folder) {
  return Object.fromEntries(Object.entries(folder).filter(([name]) => config.includes(name)));
}

/** Such as `--size 20 --text "Well done" --words a,b`, where a switch has no value. */
function configOf(flags) {
  const settings = [...flags.matchAll(/--(\S+)(?: (?!--)("[^"]*"|\S+))?/g)];
  const asYaml = (key, value = "true") => (key !== "text" && /^[^"]*,/.test(value) ? `[${value}]` : value);
  return settings.map(([, key, value]) => `${key}: ${asYaml(key, value)}\n`).join("") + "outputs: json\n";
}

/** As tests/test_frozen.c has it. */
function hashOf(maze) {
  const parts = ["passages", "start", "finish", "solution", "labels", "passage-labels", "blocks", "score"];
  const text = parts.map((part) => `${JSON.stringify(maze[part]) ?? ""};`).join("");
  const marks = (maze.marks ?? []).map(({ cell, role, label }) => `${cell} ${role} ${label};`).join("");
  return createHash("sha256").update(text).update(marks).digest("hex").slice(0, 12);
}

test("each frozen seed and ID gives its maze", async ({ engine }) => {
  test.slow();
  const made = async (flags) => {
    const config = configOf(flags);
    const { bytes, said } = await engine.call("mazeFile", config, namedIn(config, FROZEN), 0, "json", false);
    const maze = bytes && JSON.parse(bytes);
    return maze ? `${maze.id} ${hashOf(maze)}` : said;
  };
  const lines = linesOf(FROZEN["ids.txt"]);
  expect(lines.length).toBeGreaterThan(250);
  const changed = [];
  for (const line of lines) {
    const [, id, hash, flags, own = ""] = /^(\S+) (\S+) ([^|]*)(?:\|(.*))?$/.exec(line);
    for (const all of [`${flags} ${own}`, `--id ${id} ${own}`]) {
      const result = await made(all);
      if (result !== `${id} ${hash}`) changed.push(`${all} gives ${result}`);
    }
  }
  expect(changed).toEqual([]);
});

test("each frozen config gives its IDs", async ({ engine }) => {
  const lists = Object.keys(FROZEN).filter((name) => name.endsWith(".ids"));
  expect(lists.length).toBeGreaterThan(10);
  for (const list of lists) {
    const config = String(FROZEN[list.replace(".ids", ".yaml")]);
    expect.soft(await engine.ids(config, namedIn(config, FROZEN)), list).toEqual(linesOf(FROZEN[list]));
  }
});

for (const name of Object.keys(SAMPLES).filter((file) => file.endsWith(".yaml"))) {
  test(`the sample ${name} gives the same files`, async ({ engine }) => {
    // The hole in a tag is the same circle in both, but its cut can begin at another point.
    const config = String(SAMPLES[name]).replace(name === "tags.yaml" ? /^hanger:.*\n/m : "", "");
    await expectSameFiles(engine, config, namedIn(config, SAMPLES));
  });
}
