// The pages that the start screen shows. They are drawn for each paper, since the paper decides a maze's size.
import { cp, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { onPaper, PAPERS, type Paper } from "../../src/gallery/paper";
import { pictureName, SHELVES, type Picture, type Starter } from "../../src/gallery/starters";
import { STUDIO } from "../paths";
import { inScratchFolder, mazepress, pageSize, rasterize, saveSmall } from "./tools";

export const STARTERS = join(STUDIO, "src/gallery/starters");

/** In pixels: twice what a card shows. */
const HEIGHT = 460;
const DPI_OF_PIECES = 96;
const COLORS = { page: 8, cover: 16, piece: 8, sheet: 8, thing: 8 };
const MANY_COLORS = 48;

interface Manifest {
  mazes: { page: number; "answer-page": number }[];
}

/** The front is at the right of the cover, within a bleed that is the same all round. */
async function frontCover(out: string): Promise<string> {
  const cover = join(out, "cover.pdf");
  const [whole, trim] = await Promise.all([pageSize(cover), pageSize(join(out, "book.pdf"))]);
  const bleed = (whole.height - trim.height) / 2;
  const scale = HEIGHT / trim.height;
  const pixels = (points: number) => Math.round(points * scale);
  const left = pixels(whole.width - bleed - trim.width);
  return rasterize(
    cover,
    1,
    "-r",
    72 * scale,
    "-x",
    left,
    "-y",
    pixels(bleed),
    "-W",
    pixels(trim.width),
    "-H",
    HEIGHT,
  );
}

async function pageNumber(out: string, maze: number, isAnswer = false): Promise<number> {
  const { mazes } = JSON.parse(await readFile(join(out, "manifest.json"), "utf8")) as Manifest;
  const page = mazes[maze - 1]?.[isAnswer ? "answer-page" : "page"];
  if (!page) throw new Error(`a starter has no such page for its maze ${maze}`);
  return page;
}

async function pngOf(picture: Picture, out: string): Promise<string> {
  if (picture.look === "cover") return frontCover(out);
  if (picture.look !== "page") return join(out, picture.file);
  const page = picture.maze ? await pageNumber(out, picture.maze, picture.isAnswer) : 1;
  return rasterize(join(out, picture.file), page, "-scale-to", HEIGHT);
}

async function drawStarter(starter: Starter, paper: Paper, scratch: string, folder: string): Promise<void> {
  const config = join(scratch, `${starter.name}-${paper}.yaml`);
  const out = join(scratch, `${starter.name}-${paper}`);
  await writeFile(config, onPaper(await readFile(join(STARTERS, `${starter.name}.yaml`), "utf8"), paper));
  await mazepress("build", config, "--out", out, "--dpi", starter.dpi ?? DPI_OF_PIECES);
  for (const [index, picture] of starter.pictures.entries()) {
    const target = join(folder, `${pictureName(starter, paper, index)}.png`);
    const colors = starter.isColorful ? MANY_COLORS : COLORS[picture.look];
    await saveSmall(await pngOf(picture, out), colors, target);
  }
}

export function drawStarters(folder: string): Promise<void> {
  return inScratchFolder(async (scratch) => {
    await cp(STARTERS, scratch, { recursive: true });
    for (const starter of SHELVES.flatMap(({ starters }) => starters))
      for (const paper of PAPERS) await drawStarter(starter, paper, scratch, folder);
  });
}
