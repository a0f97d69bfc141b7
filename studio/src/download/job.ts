// One long piece of work at a time, in the background engine, for as long as a dialog is open.
import { useEffect, useRef, useState } from "preact/hooks";
import type { CallOptions } from "../engine/engine";
import type { Diagnostic, Outcome, Progress } from "../engine/types";
import { isCheckPaused } from "../project/build";

export type Work<Value> = (options: CallOptions & { signal: AbortSignal }) => Promise<Outcome<Value>>;

export interface Job {
  running: { progress?: Progress } | undefined;
  /** Why the last one failed. */
  faults: Diagnostic[];
  run<Value>(work: Work<Value>, finish: (value: Value) => void): void;
  cancel: () => void;
}

export function useJob(): Job {
  const [running, setRunning] = useState<Job["running"]>();
  const [faults, setFaults] = useState<Diagnostic[]>([]);
  const controller = useRef(new AbortController());
  useEffect(
    () => () => {
      controller.current.abort();
      isCheckPaused.value = false;
    },
    [],
  );

  function cancel(): void {
    controller.current.abort();
    setRunning(undefined);
  }

  async function run<Value>(work: Work<Value>, finish: (value: Value) => void): Promise<void> {
    cancel();
    const { signal } = (controller.current = new AbortController());
    isCheckPaused.value = true;
    setFaults([]);
    setRunning({});
    const onProgress = (progress: Progress) => {
      if (!signal.aborted) setRunning({ progress });
    };
    const { value, diagnostics } = await work({ signal, onProgress });
    if (signal.aborted) return;
    setRunning(undefined);
    const found = diagnostics.filter(({ severity }) => severity !== "warning");
    setFaults(found);
    if (value && !found.length) finish(value);
  }

  return { running, faults, cancel, run: (work, finish) => void run(work, finish) };
}
