// scripts/pictures.ts has the engine draw these.
const ADDRESSES = import.meta.glob<string>("../../generated/pictures/choices/*.png", {
  import: "default",
  eager: true,
});

/** The address of a picture of one choice of a key, such as the grid "hex", if there is one. */
export function choicePicture(key: string, choice: string): string | undefined {
  return ADDRESSES[`../../generated/pictures/choices/${key}-${choice}.png`];
}
