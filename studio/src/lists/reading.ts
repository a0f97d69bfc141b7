// Asks the engine how it understands a list.
import { useEffect, useState } from "preact/hooks";
import { previewEngine } from "../engine/engine";
import type { Diagnostic, Table, TableOptions } from "../engine/types";
import { counted } from "../settings/wording";
import { QUESTIONS, type ListKind } from "./kinds";

/** A list's bytes, and what the user has said of how to read them. */
export interface List extends Omit<TableOptions, "isQuestions"> {
  blob: Blob;
}

export interface Reading {
  list: List;
  table: Table | undefined;
  diagnostics: Diagnostic[];
  /** Whether mazes can be made from it. */
  isSound: boolean;
}

export async function readList(kind: ListKind, list: List, signal: AbortSignal): Promise<Reading> {
  const { blob, ...options } = list;
  const name = `${kind.fileStem}.csv`;
  const { value: table, diagnostics } = await previewEngine.call(
    "table",
    [{ text: "", files: { [name]: blob } }, name, { ...options, isQuestions: kind === QUESTIONS }],
    { signal },
  );
  const isSound = table !== undefined && diagnostics.every(({ severity }) => severity === "warning");
  return { list, table, diagnostics, isSound };
}

/** The latest result of some work, which begins again whenever one of `inputs` changes. */
export function useLatest<Result>(
  work: (signal: AbortSignal) => Promise<Result>,
  inputs: unknown[],
): Result | undefined {
  const [result, setResult] = useState<Result>();
  useEffect(() => {
    const controller = new AbortController();
    void work(controller.signal).then((next) => {
      if (!controller.signal.aborted) setResult(next);
    });
    return () => controller.abort();
  }, inputs);
  return result;
}

/** Such as "24 pupils, 2 rows skipped". */
export function summaryOf(kind: ListKind, { rows }: Table): string {
  const used = counted(rows.filter(({ use }) => use === "used").length, kind.noun);
  const skipped = rows.filter(({ use }) => use === "skipped").length;
  return skipped ? `${used}, ${counted(skipped, "row")} skipped` : used;
}
