// A picture of each topic: the middle of one of its puzzles, since a whole one could not be read on a tile.
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { STUDIO } from "../paths";
import { choicesOf, inScratchFolder, mazepress, saveSmall } from "./tools";

/** In pixels: twice what a tile shows. */
const WIDTH = 112;
const COLORS = 12;
const SIZE_OF_A_PLAIN_MAZE = "12x12";

/** `share` is of the puzzle's width: one box of questions, or four tiles. */
const KEYS = [
  { key: "questions", flags: "--lesson questions", size: "3x3", share: 0.26 },
  { key: "lesson", flags: "--solution", size: "4x4", share: 0.48 },
];

/** The flags of the choices that need more than their name, or that look better with them. */
const NEEDS: Record<string, string> = {
  letter: "--text Bb",
  alphabet: "--text abcdefgh",
  words: "--words one,two,three,four,five,six",
  message: "--text Hello",
  sorting: "--text animals --words picture:cow,picture:pig --decoys picture:tulip,picture:rocket",
  questions: "--questions add,multiply",
};

function middleOf(svg: string, share: number): string {
  const [, width = 0, height = 0] = /viewBox="0 0 ([\d.]+) ([\d.]+)"/.exec(svg)?.map(Number) ?? [];
  const side = width * share;
  const box = [(width - side) / 2, (height - side) / 2, side, side].join(" ");
  return svg.replace(
    /width="[^"]+" height="[^"]+" viewBox="[^"]+"/,
    `width="${WIDTH}" height="${WIDTH}" viewBox="${box}"`,
  );
}

export async function drawTopics(folder: string): Promise<void> {
  await initWasm(readFile(join(STUDIO, "node_modules/@resvg/resvg-wasm/index_bg.wasm")));
  await inScratchFolder(async (scratch) => {
    const [svg, png] = [join(scratch, "maze.svg"), join(scratch, "maze.png")];
    for (const { key, flags, size, share } of KEYS)
      for (const choice of await choicesOf(key)) {
        const all = `--edition 2 --seed 1 --font Andika --markers none --instruction= --${key} ${choice} ${flags} ${NEEDS[choice] ?? ""}`;
        await mazepress(
          "maze",
          ...all.trim().split(" "),
          "--size",
          choice === "none" ? SIZE_OF_A_PLAIN_MAZE : size,
          "-o",
          svg,
        );
        await writeFile(png, new Resvg(middleOf(await readFile(svg, "utf8"), share)).render().asPng());
        await saveSmall(png, COLORS, join(folder, `${key}-${choice}.png`));
      }
  });
}
