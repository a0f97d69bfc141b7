// A picture of each choice of the keys that have a look. The engine says what the choices are.
import { join } from "node:path";
import { choicesOf, inScratchFolder, mazepress, rasterize, saveSmall } from "./tools";

interface PicturedKey {
  key: string;
  /** Of a maze that shows the choice well at the size of a thumbnail. */
  flags: string;
  size: string;
  /** Of the choices whose cells would not fill a square at that size. */
  sizes?: Record<string, string>;
  /** The flags of the choices that need more than their name. */
  needs?: Record<string, string>;
  /** Values that the key takes besides its choices. */
  others?: string[];
  isPage?: boolean;
}

const BARE = "--markers none --width 40mm --dpi 96";
const PAGE_HEIGHT = 200;
const COLORS = 16;

const KEYS: PicturedKey[] = [
  {
    key: "grid",
    flags: BARE,
    size: "5",
    sizes: { triangle: "9x5", brick: "4x6", block: "9", circle: "3", octagon: "4", pentagon: "6" },
  },
  { key: "shape", flags: `${BARE} --wall-width 0.6mm`, size: "14", others: ["none"] },
  {
    key: "style",
    flags: BARE,
    size: "5",
    sizes: { photo: "34" },
    needs: { photo: "--photo rocket --least-corridor 0.5mm" },
  },
  { key: "algorithm", flags: BARE, size: "10" },
  { key: "puzzle", flags: `${BARE} --instruction=`, size: "5" },
  { key: "template", flags: "--title Mazes", size: "9x11", isPage: true },
  { key: "theme", flags: "--template kids", size: "6x6", isPage: true },
];

export function drawChoices(folder: string): Promise<void> {
  return inScratchFolder(async (scratch) => {
    for (const { key, flags, size, sizes, needs, others = [], isPage } of KEYS)
      for (const choice of [...others, ...(await choicesOf(key))]) {
        const file = join(scratch, isPage ? "maze.pdf" : "maze.png");
        const maze = `--edition 2 --seed 1 --${key} ${choice} --size ${sizes?.[choice] ?? size} ${flags}`;
        const needed = needs?.[choice]?.split(" ") ?? [];
        await mazepress("maze", ...maze.split(" "), ...needed, "-o", file);
        const png = isPage ? await rasterize(file, 1, "-scale-to", PAGE_HEIGHT) : file;
        await saveSmall(png, COLORS, join(folder, `${key}-${choice}.png`));
      }
  });
}
