// What the decoders of bitmaps and of SVGs have in common.

export interface Size {
  width: number;
  height: number;
}

/** As MazepressCanvas: each pixel is 0xAARRGGBB, with the alpha multiplied in. */
export interface Canvas {
  pixels: Uint32Array;
  columns: number;
  rows: number;
}

export interface Decoded {
  /** Upright. */
  size: Size;
  /** An SVG, rewritten with plain paths. */
  simplified?: string;
  /** Stretches it to `size`, at the top left. */
  draw: (size: Size, canvas: Canvas) => void;
}

/** Its message ends the sentence 'cannot read "cat.png" as a picture: '. */
export class PictureFault extends Error {}
