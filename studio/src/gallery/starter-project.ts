import type { Project } from "../engine/types";
import { onPaper, type Paper } from "./paper";
import type { Starter } from "./starters";

const TEXTS = import.meta.glob<string>("./starters/*", { query: "?raw", import: "default", eager: true });

function textOf(name: string): string {
  const text = TEXTS[`./starters/${name}`];
  if (text === undefined) throw new Error(`starters/ has no ${name}`);
  return text;
}

/** Whether this is a list that came with a starter, as it came. */
export function isSampleList(text: string): boolean {
  return Object.values(TEXTS).includes(text);
}

/** Two publishers who begin from the same book must not sell the same mazes. */
function withNewSeed(config: string): string {
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  return config.replace(/^seed: \d+/m, `seed: ${String(seed)}`);
}

export function starterProject({ name, files = [] }: Starter, paper: Paper): Project {
  return {
    text: withNewSeed(onPaper(textOf(`${name}.yaml`), paper)),
    files: Object.fromEntries(files.map((file) => [file, new Blob([textOf(file)])])),
  };
}
