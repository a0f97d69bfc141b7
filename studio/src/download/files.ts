// The files that a build offers, and the names that they are saved under.
import { keysByName } from "../engine/catalogue";
import { backgroundEngine } from "../engine/engine";
import type { Project } from "../engine/types";
import { fileStem, kitFileName, stemOf } from "../preview/views";
import type { Build } from "../project/build";
import { configText, parseConfig, setValueIn, valueIn } from "../project/config";
import type { Work } from "./job";

export interface Offer {
  /** Goes after the title in the file's name. */
  suffix: string;
  format: string;
  make: Work<Blob>;
}

/** A maze, its answer or a part of a kit, in each of its formats. */
export interface Single {
  name: string;
  maze?: number;
  offers: Offer[];
}

function formatOf(path: string): string {
  return path.slice(path.lastIndexOf(".") + 1);
}

export function offerOfFile({ project }: Build, path: string, suffix: string): Offer {
  return {
    suffix,
    format: formatOf(path),
    make: (options) => backgroundEngine.call("file", [project, path], options),
  };
}

export function offerOfAll({ project }: Build): Offer {
  return {
    suffix: "all files",
    format: "zip",
    make: (options) => backgroundEngine.call("zip", [project], options),
  };
}

/** The engine makes a DXF only for a project that has it among its outputs. */
function withDxf(project: Project): Project {
  const config = parseConfig(project.text);
  const setting = { key: "outputs" };
  const outputs = valueIn(config, setting) ?? keysByName.peek().get("outputs")?.defaultValue ?? [];
  const list = typeof outputs === "string" ? outputs.split(",") : [outputs].flat();
  setValueIn(config, setting, [...list, "dxf"]);
  return { ...project, text: configText(config) };
}

function singlesOfMazes({ project, summary }: Build, formatsByStem: Map<string, string[]>): Single[] {
  const single = (maze: number, solved: boolean): Single => {
    const name = `Maze ${maze + 1}${solved ? ", answer" : ""}`;
    const listed = formatsByStem.get(fileStem(maze, solved)) ?? [];
    const isKit = formatsByStem.has(`${fileStem(maze, false)}-walls`);
    const always = isKit ? ["png"] : solved ? ["svg", "png"] : ["svg", "png", "dxf"];
    const offers = [...new Set([...always, ...listed])].map((format): Offer => ({
      suffix: name,
      format,
      make: (options) => {
        const source = format === "dxf" && !listed.includes(format) ? withDxf(project) : project;
        return backgroundEngine.call("mazeFile", [source, maze, format, solved], options);
      },
    }));
    return { name, maze, offers };
  };
  return summary.mazes.flatMap(({ level, answerPage }, maze) => {
    const hasAnswer = level !== undefined || answerPage > 0 || formatsByStem.has(fileStem(maze, true));
    return hasAnswer ? [single(maze, false), single(maze, true)] : [single(maze, false)];
  });
}

export function singlesOf(build: Build): Single[] {
  const formatsByStem = new Map<string, string[]>();
  const ofKit = new Map<string, Single>();
  for (const path of build.summary.files) {
    const stem = stemOf(path);
    formatsByStem.set(stem, [...(formatsByStem.get(stem) ?? []), formatOf(path)]);
    const name = kitFileName(path);
    if (!name) continue;
    const single = ofKit.get(name) ?? { name, maze: parseInt(stem) - 1, offers: [] };
    single.offers.push(offerOfFile(build, path, name));
    ofKit.set(name, single);
  }
  return [...ofKit.values(), ...singlesOfMazes(build, formatsByStem)];
}
