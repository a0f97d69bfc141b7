// A project in a link. It stands after the #, which a browser does not send to any server.
import { visit, type Document } from "yaml";
import type { Project } from "../engine/types";
import { configText, parseConfig, setValueIn, valueIn } from "../project/config";
import { packProject, projectOf, unpackFiles, UnreadableProject } from "./archive";
import { withItsSeed } from "./seed";

const PREFIX = "#project=";
/** Longer links are apt to be cut by mail and chat programs. */
const MOST_BYTES_OF_FILES = 6000;
/** Stands for the class list, whose own name might tell whose it is. */
const ABSENT_CLASS_LIST = "your-class-list.csv";
const KEYS_OF_ONE_CLASS = ["pupil", "roster-columns", "roster-header", "roster-footer"];

export interface Link {
  address: string;
  hadClassList: boolean;
  filesLeftOut: string[];
}

/** Comments go too, since they may name anyone. */
function withoutPupils(config: Document): string {
  if (config.has("roster")) setValueIn(config, { key: "roster" }, ABSENT_CLASS_LIST);
  for (const key of KEYS_OF_ONE_CLASS) setValueIn(config, { key }, undefined);
  config.comment = config.commentBefore = null;
  visit(config, {
    Node(_, node) {
      node.comment = node.commentBefore = null;
    },
  });
  return configText(config);
}

function plainPath(path: unknown): unknown {
  return typeof path === "string" ? path.replace(/^\.\//, "") : path;
}

function valuesIn(config: Document): Set<unknown> {
  const values = new Set<unknown>();
  visit(config, {
    Scalar(_, { value }) {
      values.add(plainPath(value));
    },
  });
  return values;
}

/** The config must be sound YAML. */
export async function linkTo(source: Project): Promise<Link> {
  const config = parseConfig((await withItsSeed(source)).text);
  const classList = plainPath(valueIn(config, { key: "roster" }));
  const text = withoutPupils(config);
  // A file that the config does not name may be last year's class.
  const named = valuesIn(config);
  const wanted = Object.entries(source.files).filter(([name]) => named.has(name) && name !== classList);

  const files: Record<string, Blob> = {};
  const filesLeftOut: string[] = [];
  let room = MOST_BYTES_OF_FILES;
  for (const [name, blob] of wanted.sort(([, a], [, b]) => a.size - b.size)) {
    room -= blob.size;
    if (room >= 0) files[name] = blob;
    else filesLeftOut.push(name);
  }
  const base64 = btoa(
    Array.from(await packProject({ text, files }), (byte) => String.fromCharCode(byte)).join(""),
  );
  const code = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return {
    address: new URL(PREFIX + code, location.href).href,
    hadClassList: classList !== undefined,
    filesLeftOut,
  };
}

export function addressHasProject(): boolean {
  return location.hash.startsWith(PREFIX);
}

export async function projectInAddress(): Promise<Project> {
  const base64 = location.hash.slice(PREFIX.length).replaceAll("-", "+").replaceAll("_", "/");
  try {
    return await projectOf(unpackFiles(Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))));
  } catch {
    throw new UnreadableProject("The link is not whole. Ask for it again, or for the saved project.");
  }
}
