import { useEffect, useState } from "preact/hooks";
import type { Diagnostic, Outcome } from "../engine/types";

export interface Loaded<Value> {
  /** While the next is loading, this and the fault are still the last one's. */
  value: Value | undefined;
  fault: Diagnostic | undefined;
  isLoading: boolean;
}

export function faultOf({ value, diagnostics }: Outcome<unknown>): Diagnostic | undefined {
  return value === undefined ? diagnostics.find(({ severity }) => severity !== "warning") : undefined;
}

/** Loads again whenever `source` is another object, and cancels what that outdates. */
export function useOutcome<Source, Value>(
  source: Source | undefined,
  load: (source: Source, signal: AbortSignal) => Promise<Outcome<Value>>,
): Loaded<Value> {
  const [last, setLast] = useState<{ source: Source; outcome: Outcome<Value> }>();
  useEffect(() => {
    const controller = new AbortController();
    if (source === undefined) setLast(undefined);
    else {
      void load(source, controller.signal).then((outcome) => {
        if (!controller.signal.aborted) setLast({ source, outcome });
      });
    }
    return () => controller.abort();
  }, [source, load]);
  return {
    value: last?.outcome.value,
    fault: last && faultOf(last.outcome),
    isLoading: last?.source !== source,
  };
}
