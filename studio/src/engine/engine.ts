// The page's side of a Worker: a queue of calls, and a new Worker when one is cancelled, stuck or broken.
import type { calls } from "../worker/calls";
import EngineWorker from "../worker/main?worker&inline";
import type { SentProject, Session } from "../worker/session";
import { compiledEngine, loadAsset } from "./assets";
import { stoppedShort, type CallName, type FromWorker, type ToWorker } from "./messages";
import { failure, type Outcome, type Progress, type Project } from "./types";

type AsGiven<Values> = { [I in keyof Values]: Values[I] extends SentProject ? Project : Values[I] };
type ValuesOf<Name extends CallName> = (typeof calls)[Name] extends (
  session: Session,
  ...values: infer Values
) => unknown
  ? AsGiven<Values>
  : never;
type OutcomeOf<Name extends CallName> = Awaited<ReturnType<(typeof calls)[Name]>>;

export interface CallOptions {
  /** When it is aborted, the call at once gives no value and no diagnostics. */
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
  /** Lets other calls go first. */
  canWait?: boolean;
  /** When aborted, it is given longer to end by itself, since a new Worker would have to make every maze again. */
  mayFinish?: boolean;
}

interface Job extends CallOptions {
  message: ToWorker;
  finish: (outcome: Outcome<unknown>) => void;
}

/** A new Worker has to read its fonts again, so a cancelled call is given this long to end by itself. */
const MS_OF_GRACE = 400;
const MS_TO_FINISH = 3000;
/** The engine shows a sign of life every second or so. */
const MS_UNTIL_STUCK = 30_000;

const blobNumbers = new WeakMap<Blob, number>();
let blobCount = 0;

function numberOf(blob: Blob): number {
  const number = blobNumbers.get(blob) ?? ++blobCount;
  blobNumbers.set(blob, number);
  return number;
}

function asSent(value: unknown): unknown {
  if (typeof value !== "object" || value === null || !("files" in value)) return value;
  const { text, files } = value as Project;
  return {
    text,
    files: Object.entries(files).map(([name, blob]) => ({ name, number: numberOf(blob), blob })),
  };
}

export class Engine {
  private worker: Worker | undefined;
  private queue: Job[] = [];
  private running: Job | undefined;
  private watchdog: ReturnType<typeof setTimeout> | undefined;
  private assetsAwaited = 0;

  /** `values` are those that the call of this name in worker/calls.ts takes. It never throws. */
  call<Name extends CallName>(
    name: Name,
    values: ValuesOf<Name>,
    options: CallOptions = {},
  ): Promise<OutcomeOf<Name>> {
    const outcome = new Promise<Outcome<unknown>>((finish) => {
      const job: Job = {
        ...options,
        finish,
        message: { kind: "call", name, values: (values as unknown[]).map(asSent) },
      };
      this.queue.push(job);
      if (options.signal?.aborted) this.cancel(job);
      options.signal?.addEventListener("abort", () => {
        this.cancel(job);
      });
      void this.runNext();
    });
    return outcome as Promise<OutcomeOf<Name>>;
  }

  private cancel(job: Job): void {
    job.finish({ diagnostics: [] });
    this.queue = this.queue.filter((other) => other !== job);
    setTimeout(
      () => {
        if (this.running === job) this.restart({ diagnostics: [] });
      },
      job.mayFinish ? MS_TO_FINISH : MS_OF_GRACE,
    );
  }

  private async runNext(): Promise<void> {
    const job = this.queue.find((waiting) => !waiting.canWait) ?? this.queue[0];
    if (this.running || !job) return;
    this.queue = this.queue.filter((other) => other !== job);
    this.running = job;
    try {
      const compiled = await compiledEngine();
      if (this.running !== job) return;
      this.worker ??= this.startWorker(compiled);
      this.worker.postMessage(job.message);
      this.watch();
    } catch (error) {
      if (this.running !== job) return;
      this.end({
        diagnostics: [
          failure(
            `the studio could not start: ${String(error)}`,
            "check the connection, or try a newer browser",
          ),
        ],
      });
    }
  }

  private startWorker(compiled: WebAssembly.Module): Worker {
    const worker = new EngineWorker();
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if (this.worker === worker) this.receive(worker, data);
    };
    worker.onerror = ({ message }) => {
      if (this.worker === worker) this.receive(worker, { kind: "broken", fault: stoppedShort(message) });
    };
    worker.postMessage({ kind: "start", compiled } satisfies ToWorker);
    return worker;
  }

  private receive(worker: Worker, message: FromWorker): void {
    this.watch();
    if (message.kind === "outcome") this.end(message.outcome);
    if (message.kind === "progress") this.running?.onProgress?.(message.progress);
    if (message.kind === "want-asset") void this.sendAsset(worker, message.name);
    if (message.kind === "broken") this.restart({ diagnostics: [message.fault] });
  }

  private async sendAsset(worker: Worker, name: string): Promise<void> {
    this.assetsAwaited++;
    const result = await loadAsset(name).then(
      (blob) => ({ blob }),
      () => ({ fault: `${name} could not be loaded` }),
    );
    this.assetsAwaited--;
    worker.postMessage({ kind: "asset", name, ...result } satisfies ToWorker);
  }

  private watch(): void {
    clearTimeout(this.watchdog);
    this.watchdog = setTimeout(() => {
      if (this.assetsAwaited) this.watch();
      else
        this.restart({
          diagnostics: [
            failure("the work was stuck, so it was stopped", "try a smaller maze or a simpler picture"),
          ],
        });
    }, MS_UNTIL_STUCK);
  }

  private restart(outcome: Outcome<unknown>): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.end(outcome);
  }

  private end(outcome: Outcome<unknown>): void {
    clearTimeout(this.watchdog);
    this.running?.finish(outcome);
    this.running = undefined;
    void this.runNext();
  }
}

/** For what is in view, in calls that take moments. */
export const previewEngine = new Engine();
/** For long work, such as a download, so that the preview goes on meanwhile. */
export const backgroundEngine = new Engine();
/** For a page of a long book, while `previewEngine` is still making the rest. */
export const draftEngine = new Engine();
