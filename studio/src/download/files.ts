// The files that a build offers, and the names that they are saved under.
import { keysByName } from "../engine/catalogue";
import { backgroundEngine } from "../engine/engine";
import type { Maze, Project } from "../engine/types";
import { cutSheetName, fileStem, stemOf } from "../preview/views";
import type { Build } from "../project/build";
import { configText, parseConfig, setValueIn, valueIn } from "../project/config";
import type { Work } from "./job";

export interface Offer {
  /** Goes after the title in the file's name. */
  suffix: string;
  /** The extension of its file. */
  format: string;
  make: Work<Blob>;
}

/** A maze, its answer, a part of a kit or a sheet of parts, in each of its formats. */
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

/** The engine makes a DXF or a cut PDF only for a project that has it among its outputs. */
function withOutput(project: Project, output: string): Project {
  const config = parseConfig(project.text);
  const setting = { key: "outputs" };
  const outputs = valueIn(config, setting) ?? keysByName.peek().get("outputs")?.defaultValue ?? [];
  const list = typeof outputs === "string" ? outputs.split(",") : [outputs].flat();
  setValueIn(config, setting, [...list, output]);
  return { ...project, text: configText(config) };
}

const CUT_FORMATS = ["svg", "dxf", "pdf"];

/** Of a maze or a sheet, a PDF is always the cut file. */
function outputOf(format: string): string {
  return format === "pdf" ? "cut-pdf" : format;
}

function usualFormats({ cut, solid }: Maze, solved: boolean): string[] {
  if (solved) return ["svg", "png"];
  if (cut) return [...(solid ? ["stl"] : []), ...CUT_FORMATS, "png"];
  return solid ? ["stl", "png"] : ["svg", "png", "dxf"];
}

function singlesOfMazes({ project, summary }: Build, formatsByStem: Map<string, string[]>): Single[] {
  const single = (facts: Maze, maze: number, solved: boolean): Single => {
    const name = `Maze ${maze + 1}${solved ? ", answer" : ""}`;
    const listed = formatsByStem.get(fileStem(maze, solved)) ?? [];
    const isKit = formatsByStem.has(`${fileStem(maze, false)}-walls`);
    const usual = isKit ? ["png"] : usualFormats(facts, solved);
    const offers = [...new Set([...usual, ...listed])].map((format): Offer => ({
      suffix: name,
      format,
      make: (options) => {
        const isLacking = ["dxf", "pdf"].includes(format) && !listed.includes(format);
        const source = isLacking ? withOutput(project, outputOf(format)) : project;
        return backgroundEngine.call("mazeFile", [source, maze, outputOf(format), solved], options);
      },
    }));
    return { name, maze, offers };
  };
  return summary.mazes.flatMap((facts, maze) => {
    const hasAnswer =
      facts.level !== undefined || facts.answerPage > 0 || formatsByStem.has(fileStem(maze, true));
    return (hasAnswer ? [false, true] : [false]).map((solved) => single(facts, maze, solved));
  });
}

export function singlesOfSheets({ project, summary }: Build): Single[] {
  return summary.cutSheets.map(({ stem }, index) => {
    const name = cutSheetName(summary, index);
    const offers = CUT_FORMATS.map((format): Offer => ({
      suffix: name,
      format,
      make: (options) => {
        const path = `${stem}.${format}`;
        const source = summary.files.includes(path) ? project : withOutput(project, outputOf(format));
        return backgroundEngine.call("file", [source, path], options);
      },
    }));
    return { name, offers };
  });
}

export function singlesOf(build: Build): Single[] {
  const formatsByStem = new Map<string, string[]>();
  const kitParts = new Map<string, Single>();
  for (const path of build.summary.files) {
    const stem = stemOf(path);
    formatsByStem.set(stem, [...(formatsByStem.get(stem) ?? []), formatOf(path)]);
    const [, number, part] = /^kit\/(\d+)-(\w+)\./.exec(path) ?? [];
    if (!part) continue;
    const name = `Maze ${Number(number)}, ${part}`;
    const single = kitParts.get(name) ?? { name, maze: Number(number) - 1, offers: [] };
    single.offers.push(offerOfFile(build, path, name));
    kitParts.set(name, single);
  }
  return [...kitParts.values(), ...singlesOfMazes(build, formatsByStem)];
}
