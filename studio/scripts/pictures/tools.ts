// The programs that draw a picture and make it small.
import { execFile } from "node:child_process";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { ROOT } from "../paths";

export const PROGRAM = join(ROOT, "build/mazepress");

type Values = (string | number)[];

async function run(command: string, values: Values): Promise<string> {
  return (await promisify(execFile)(command, values.map(String))).stdout;
}

export function mazepress(...values: Values): Promise<string> {
  return run(PROGRAM, values);
}

/** Not every key has a `mazepress list`, but the shell's completions name the choices of all. */
export async function choicesOf(key: string): Promise<string[]> {
  const words = new RegExp(`--${key}\\) words='(.+?)'`).exec(await mazepress("reference", "bash"))?.[1];
  if (!words) throw new Error(`the engine names no choices for ${key}`);
  return words.split(" ");
}

export async function inScratchFolder(work: (folder: string) => Promise<void>): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), "mazepress-pictures-"));
  await work(folder).finally(() => rm(folder, { recursive: true }));
}

/** In points. */
export async function pageSize(pdf: string): Promise<{ width: number; height: number }> {
  const [, width, height] = /^Page size: +([\d.]+) x ([\d.]+)/m.exec(await run("pdfinfo", [pdf])) ?? [];
  return { width: Number(width), height: Number(height) };
}

/** Gives the path of the PNG, beside the PDF. pdftoppm would make thin walls uneven. */
export async function rasterize(pdf: string, page: number, ...options: Values): Promise<string> {
  await run("pdftocairo", ["-png", "-singlefile", "-f", page, ...options, pdf, pdf]);
  return `${pdf}.png`;
}

export async function saveSmall(png: string, colors: number, target: string): Promise<void> {
  await run("pngquant", ["--nofs", "--strip", "--output", target, colors, png]);
}
