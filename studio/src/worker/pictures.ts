// The Host's functions for users' pictures. A decoder says what is wrong with one by throwing a PictureFault.
import { Bitmaps } from "./bitmaps";
import type { Fonts } from "./fonts";
import { PictureFault, type Decoded, type Size } from "./picture";
import { Svgs } from "./svgs";
import type { LoadAsset, Wants } from "./wants";
import type { Pointer, Wasm } from "./wasm";

/** Of the members of MazepressPicture. */
const OFFSET = { data: 0, size: 4, isSvg: 8, asInEdition1: 9 };

/** Stands in for a picture that is still wanted, so that the engine goes on and asks for the others too. */
const STAND_IN: Decoded = {
  size: { width: 16, height: 16 },
  draw: (_, canvas) => canvas.pixels.fill(0xff000000),
};

/** Each of `measure`, `draw` and `simplify` is the member of MazepressHost of that name. */
export class Pictures {
  readonly bitmaps: Bitmaps;
  private readonly svgs: Svgs;

  constructor(
    private readonly wasm: Wasm,
    fonts: Fonts,
    wants: Wants,
    surroundings: { loadAsset: LoadAsset; onAlive: () => void },
  ) {
    this.bitmaps = new Bitmaps(wants, surroundings.onAlive);
    this.svgs = new Svgs(fonts, wants, surroundings.loadAsset);
  }

  measure(picture: Pointer, width: Pointer, height: Pointer): Pointer {
    return this.withPicture(picture, ({ size }) => {
      this.wasm.memory.setFloat64(width, size.width, true);
      this.wasm.memory.setFloat64(height, size.height, true);
    });
  }

  draw(picture: Pointer, width: number, height: number, at: Pointer, columns: number, rows: number): Pointer {
    return this.withPicture(picture, (decoded) => {
      const size: Size = { width, height };
      const pixels = new Uint32Array(this.wasm.memory.buffer, at, columns * rows);
      decoded.draw(size, { pixels, columns, rows });
    });
  }

  simplify(picture: Pointer, bytes: Pointer): Pointer {
    return this.withPicture(picture, ({ simplified }) => {
      if (simplified) this.wasm.giveBytes(bytes, new TextEncoder().encode(simplified));
    });
  }

  /** Gives the text of a fault, or 0. */
  private withPicture(picture: Pointer, work: (decoded: Decoded) => void): Pointer {
    const { memory } = this.wasm;
    const word = (offset: number) => memory.getUint32(picture + offset, true);
    const flag = (offset: number) => memory.getUint8(picture + offset) !== 0;
    const file = this.wasm.bytesAt(word(OFFSET.data), word(OFFSET.size));
    const decoder = flag(OFFSET.isSvg) ? this.svgs : this.bitmaps;
    try {
      work(decoder.decode(file, flag(OFFSET.asInEdition1)) ?? STAND_IN);
      return 0;
    } catch (error) {
      if (error instanceof PictureFault) return this.wasm.newText(error.message);
      throw error;
    }
  }
}
