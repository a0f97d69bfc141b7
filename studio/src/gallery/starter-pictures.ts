// scripts/pictures.ts has the engine draw these.
import type { Paper } from "./paper";
import { pictureName, type Starter } from "./starters";

const ADDRESSES = import.meta.glob<string>("../../generated/pictures/starters/*.png", {
  import: "default",
  eager: true,
});

export function starterPictures(starter: Starter, paper: Paper) {
  return starter.pictures.map(({ look }, index) => ({
    look,
    address: ADDRESSES[`../../generated/pictures/starters/${pictureName(starter, paper, index)}.png`],
  }));
}
