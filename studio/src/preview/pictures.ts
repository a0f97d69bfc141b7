// A sheet as an image that is ready to show.
import { previewEngine, type CallOptions, type Engine } from "../engine/engine";
import { failure, type Box, type Outcome, type Project } from "../engine/types";
import { addDiagnostics, type Build } from "../project/build";
import type { Sheet, Source } from "./views";

/** In points. Only a page has a trim and margins. */
export interface Picture {
  svg: Blob;
  width: number;
  height: number;
  trim?: Box;
  withinMargins?: Box;
}

export const POINTS_IN_A_MM = 72 / 25.4;
const MOST_REMEMBERED = 40;

async function pictureOfFile(file: Blob): Promise<Picture> {
  const text = await file.text();
  const [, width, height] = /<svg [^>]*?width="([\d.]+)mm" height="([\d.]+)mm"/.exec(text) ?? [];
  return {
    svg: file,
    width: Number(width) * POINTS_IN_A_MM,
    height: Number(height) * POINTS_IN_A_MM,
  };
}

export async function draw(
  engine: Engine,
  project: Project,
  source: Source,
  options: CallOptions,
): Promise<Outcome<Picture>> {
  if ("volume" in source) return engine.call("page", [project, source.volume, source.index], options);
  const { value, diagnostics } = await ("subject" in source
    ? engine.call("cutPreview", [project, source.subject, source.which, source.layerBits], options)
    : engine.call("mazeFile", [project, source.maze, "svg", source.solved], options));
  return { value: value && (await pictureOfFile(value)), diagnostics };
}

/** Keeps its image, so that the browser keeps it decoded. */
export interface Decoded extends Picture {
  image: HTMLImageElement;
}

export async function decode(picture: Picture): Promise<Outcome<Decoded>> {
  const image = new Image();
  image.src = URL.createObjectURL(picture.svg);
  try {
    await image.decode();
    return { value: { ...picture, image }, diagnostics: [] };
  } catch {
    URL.revokeObjectURL(image.src);
    return { diagnostics: [failure("this browser could not show the page", "download it instead")] };
  }
}

export function release({ image }: Decoded): void {
  URL.revokeObjectURL(image.src);
}

const remembered = new WeakMap<Build, Map<string, Picture>>();

async function drawOnce(build: Build, { source }: Sheet, options: CallOptions): Promise<Picture | undefined> {
  const pictures = remembered.get(build) ?? new Map<string, Picture>();
  remembered.set(build, pictures);
  const name = JSON.stringify(source);
  if (pictures.has(name)) return pictures.get(name);
  const { value, diagnostics } = await draw(previewEngine, build.project, source, {
    ...options,
    mayFinish: true,
  });
  addDiagnostics(build.project, diagnostics);
  if (value) pictures.set(name, value);
  for (const oldest of [...pictures.keys()].slice(0, -MOST_REMEMBERED)) pictures.delete(oldest);
  return value;
}

/** Gives nothing if it is aborted, or if there is a fault, which joins the build's. The caller releases it. */
export async function loadPicture(
  build: Build,
  sheet: Sheet,
  options: CallOptions,
): Promise<Decoded | undefined> {
  const picture = await drawOnce(build, sheet, options);
  if (!picture || options.signal?.aborted) return undefined;
  const { value, diagnostics } = await decode(picture);
  addDiagnostics(build.project, diagnostics);
  return value;
}
