// Writes the seed into the config, so that whoever builds it gets the mazes that were on the screen.
import { effect } from "@preact/signals";
import { previewEngine } from "../engine/engine";
import type { Project } from "../engine/types";
import { lastGoodBuild } from "../project/build";
import { configText, parseConfig, setValue, setValueIn, valueOf } from "../project/config";
import { project } from "../project/store";

const SEED = { key: "seed" };

export async function withItsSeed(source: Project): Promise<Project> {
  const { value: summary } = await previewEngine.call("open", [source]);
  if (!summary || summary.isSeedGiven) return source;
  const config = parseConfig(source.text);
  setValueIn(config, SEED, String(summary.seed));
  return { ...source, text: configText(config) };
}

/** `seed: new` would give other mazes in a download than in the preview, so the number drawn takes its place. */
export function keepDrawnSeeds(): void {
  effect(() => {
    const build = lastGoodBuild.value;
    if (!build || build.project !== project.peek() || build.summary.isSeedGiven) return;
    if (valueOf(SEED)) setValue(SEED, String(build.summary.seed));
  });
}
