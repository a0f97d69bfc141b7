// The Worker: it runs the engine, so that the page never waits for it.
import { stoppedShort, type FromWorker, type ToWorker } from "../engine/messages";
import { failure, type Diagnostic, type Outcome } from "../engine/types";
import { calls } from "./calls";
import { Session } from "./session";

const MS_BETWEEN_NEWS = 50;

type AssetMessage = Extract<ToWorker, { kind: "asset" }>;

class AssetFault extends Error {}

const awaitedAssets = new Map<string, (message: AssetMessage) => void>();
let starting: Promise<Session> | undefined;
let lastNews = 0;

function send(message: FromWorker): void {
  postMessage(message);
}

function sendNews(message: FromWorker): void {
  if (performance.now() - lastNews < MS_BETWEEN_NEWS) return;
  lastNews = performance.now();
  send(message);
}

async function loadAsset(name: string): Promise<Uint8Array<ArrayBuffer> | undefined> {
  const { blob, fault } = await new Promise<AssetMessage>((resolve) => {
    awaitedAssets.set(name, resolve);
    send({ kind: "want-asset", name });
  });
  if (fault) throw new AssetFault(fault);
  return blob && new Uint8Array(await blob.arrayBuffer());
}

function start(compiled: WebAssembly.Module): Promise<Session> {
  let lastAlive = 0;
  return Session.start({
    compiled,
    loadAsset,
    onProgress: (progress) => {
      sendNews({ kind: "progress", progress });
    },
    onFatal: (reason) => {
      send({ kind: "broken", fault: stoppedShort(reason) });
    },
    onAlive: () => {
      if (Date.now() - lastAlive < 1000) return;
      lastAlive = Date.now();
      send({ kind: "alive" });
    },
  });
}

function faultOf(error: unknown): Diagnostic {
  return error instanceof AssetFault
    ? failure(error.message, "check the connection, and try again")
    : stoppedShort(String(error));
}

async function answer({ name, values }: Extract<ToWorker, { kind: "call" }>): Promise<void> {
  try {
    const session = await starting;
    const call = calls[name] as (...values: unknown[]) => Promise<Outcome<unknown>>;
    send({ kind: "outcome", outcome: await call(session, ...values) });
  } catch (error) {
    send({ kind: "broken", fault: faultOf(error) });
  }
}

onmessage = ({ data: message }: MessageEvent<ToWorker>) => {
  if (message.kind === "start") starting = start(message.compiled);
  else if (message.kind === "asset") awaitedAssets.get(message.name)?.(message);
  else void answer(message);
};
