// What the page and a Worker say to each other. The page asks for one call at a time.
import type { calls } from "../worker/calls";
import { failure, type Diagnostic, type Outcome, type Progress } from "./types";

export type CallName = keyof typeof calls;

export type ToWorker =
  | { kind: "start"; compiled: WebAssembly.Module }
  | { kind: "call"; name: CallName; values: unknown[] }
  | { kind: "asset"; name: string; blob?: Blob | undefined; fault?: string };

export type FromWorker =
  | { kind: "outcome"; outcome: Outcome<unknown> }
  | { kind: "progress"; progress: Progress }
  | { kind: "alive" }
  | { kind: "want-asset"; name: string }
  | { kind: "broken"; fault: Diagnostic };

export function stoppedShort(reason: string): Diagnostic {
  const hint = "if it ran out of memory, try fewer or smaller mazes, or smaller pictures";
  return failure(`the work stopped short (${reason})`, hint);
}
