// A page of a long book as it is about to be, to show while the rest of its mazes are made.
import { draftEngine } from "../engine/engine";
import type { Project } from "../engine/types";
import { decode, type Decoded } from "./pictures";
import type { Sheet } from "./views";

/** Its faults are left for the whole book to tell. The caller releases it. */
export async function loadDraft(
  project: Project,
  { source }: Sheet,
  signal: AbortSignal,
): Promise<Decoded | undefined> {
  if (!("volume" in source)) return undefined;
  const { value } = await draftEngine.call("draft", [project, source.volume, source.index], { signal });
  return value && (await decode(value)).value;
}
