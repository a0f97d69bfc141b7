// Users' SVGs, through resvg. It runs no script, and has no means to read a file or an address.
import { initWasm, Resvg, type ResvgRenderOptions } from "@resvg/resvg-wasm";
import type { Fonts } from "./fonts";
import { PictureFault, type Canvas, type Decoded, type Size } from "./picture";
import { familiesOf, forResvg, wordsOf } from "./svg-files";
import type { LoadAsset, Wants } from "./wants";

const USUAL_FAMILY = "Noto Sans";
/** What resvg writes for an image that it would like fetched. The engine has warned that it is left out. */
const LINKED_IMAGE = /<image [^>]*"data:image\/raw;[^>]*>/g;

type Parsed = InstanceType<typeof Resvg>;

function withParsed<Value>(svg: string, options: ResvgRenderOptions, work: (parsed: Parsed) => Value): Value {
  try {
    const parsed = new Resvg(svg, options);
    const value = work(parsed);
    parsed.free();
    return value;
  } catch (error) {
    // After a trap or a full stack, resvg's memory is not to be trusted, so the Worker must start afresh.
    if (!(error instanceof Error) || error.name !== "Error")
      throw new Error("an SVG picture is too intricate to draw", { cause: error });
    if (error.message.includes("invalid size")) throw new PictureFault("it is empty");
    throw new PictureFault(error.message.replace("SVG data parsing failed cause", "it is not a sound SVG:"));
  }
}

/** Not from resvg's own `width` and `height`, which are rounded. */
function sizeOf(simplified: string): Size {
  const [, width, height] = /^<svg width="([^"]*)" height="([^"]*)"/.exec(simplified) ?? [];
  return { width: Number(width), height: Number(height) };
}

function draw(simplified: string, size: Size, { pixels, columns, rows }: Canvas): void {
  const own = sizeOf(simplified);
  const stretched =
    `<svg xmlns="http://www.w3.org/2000/svg" width="${columns}" height="${rows}">` +
    `<g transform="scale(${size.width / own.width} ${size.height / own.height})">${simplified}</g></svg>`;
  withParsed(stretched, { font: { fontBuffers: [] } }, (parsed) => {
    const image = parsed.render();
    const words = new Uint32Array(image.pixels.buffer); // whose alpha is multiplied in already
    image.free();
    for (let i = 0; i < pixels.length; i++) {
      const abgr = words[i] ?? 0;
      pixels[i] = (abgr & 0xff00ff00) | ((abgr & 0xff) << 16) | ((abgr >> 16) & 0xff);
    }
  });
}

export class Svgs {
  private resvg: "unloaded" | "loaded" | "left out" = "unloaded";

  constructor(
    private readonly fonts: Fonts,
    private readonly wants: Wants,
    private readonly loadAsset: LoadAsset,
  ) {}

  /** Gives nothing while resvg or a font is wanted. */
  decode(file: Uint8Array, asInEdition1: boolean): Decoded | undefined {
    if (this.resvg === "left out") throw new PictureFault("this copy of the studio cannot read SVG files");
    if (this.resvg === "unloaded") this.wants.add("resvg", () => this.load());
    const svg = forResvg(file);
    const words = wordsOf(svg);
    const fontBuffers = words ? this.fonts.filesFor([USUAL_FAMILY, ...familiesOf(svg)], words) : [];
    if (this.resvg === "unloaded" || !fontBuffers) return undefined;

    const options = { dpi: asInEdition1 ? 90 : 96, font: { fontBuffers, defaultFontFamily: USUAL_FAMILY } };
    const simplified = withParsed(svg, options, (parsed) => parsed.toString()).replace(LINKED_IMAGE, "");
    return { size: sizeOf(simplified), simplified, draw: (size, canvas) => draw(simplified, size, canvas) };
  }

  private async load(): Promise<void> {
    const code = await this.loadAsset("resvg.wasm");
    if (code) await initWasm(code);
    this.resvg = code ? "loaded" : "left out";
  }
}
