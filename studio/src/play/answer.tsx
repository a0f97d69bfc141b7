// Finding the answer to a printed maze, from its ID.
import { Download, Search } from "lucide-preact";
import { useEffect, useId, useMemo, useState } from "preact/hooks";
import { backgroundEngine, previewEngine } from "../engine/engine";
import type { Diagnostic } from "../engine/types";
import { lastGoodBuild } from "../project/build";
import { saveBlob, useBlobAddress } from "../ui/blobs";
import { Button } from "../ui/button";
import { DiagnosticNotice, Notice } from "../ui/notice";
import "./answer.css";
import { isMismatch, needOf, OwnInput, type Given, type Need } from "./own-input";
import "./play.css";
import { chosenSource, leaveChosenMaze, sourceOf, type MazeSource } from "./source";
import { faultOf, useOutcome } from "./use-outcome";

const EXAMPLE_ID = "GEXEKBHQX2Q107XD";

/** The engine forgives letter case and look-alikes. This drops what else comes with typing or pasting. */
function tidied(typed: string): string {
  return typed
    .normalize("NFKC")
    .replace(/^\s*ID[\s:]+/i, "")
    .replace(/[\s\p{P}\p{Cf}]/gu, "")
    .toUpperCase();
}

/** A maze of the open project is taken from there, with its look, and needs nothing given again. */
function inProject(id: string): MazeSource | undefined {
  const build = lastGoodBuild.value;
  const index = chosenSource.value?.index ?? build?.summary.mazes.findIndex((maze) => maze.id === id) ?? -1;
  return build && index >= 0 ? { project: build.project, index } : undefined;
}

function rebuilt(id: string, given: Given | undefined, outputs: string): MazeSource {
  if (!given) return sourceOf({ id, outputs });
  if (typeof given.value === "string") return sourceOf({ id, outputs, [given.key]: given.value });
  const name = `own${/\.\w+$/.exec(given.value.name)?.[0] ?? ""}`;
  return sourceOf({ id, outputs, [given.key]: name }, { [name]: given.value });
}

function loadAnswer({ project, index }: MazeSource, signal: AbortSignal) {
  return previewEngine.call("mazeFile", [project, index, "svg", true], { signal });
}

function Fault({ fault }: { fault: Diagnostic }) {
  const slip = /is not a maze's ID: (.*)/s.exec(fault.message)?.[1];
  if (slip) {
    return (
      <Notice isWarning>
        That is not quite an ID: {slip}. Have another look at the page. 5 and S, 8 and B, 2 and Z, and U and V
        are easy to mix up.
      </Notice>
    );
  }
  if (isMismatch(fault))
    return <Notice isWarning>That is not what this maze was made from. It must be the very same.</Notice>;
  return <DiagnosticNotice diagnostic={fault} />;
}

function Downloads({
  id,
  formats,
  sourceFor,
}: {
  id: string;
  formats: string[];
  sourceFor: (format: string) => MazeSource;
}) {
  const [isBusy, setIsBusy] = useState(false);
  const [fault, setFault] = useState<Diagnostic>();
  async function download(format: string): Promise<void> {
    const { project, index } = sourceFor(format);
    setIsBusy(true);
    const outcome = await backgroundEngine.call("mazeFile", [project, index, format, true]);
    setIsBusy(false);
    setFault(faultOf(outcome));
    if (outcome.value) saveBlob(outcome.value, `answer-${id}.${format}`);
  }
  return (
    <div class="play-bar">
      <p role="status">{isBusy ? "Making the file…" : "Here is the answer."}</p>
      <div class="play-buttons">
        {formats.map((format, i) => (
          <Button
            key={format}
            look={i ? "plain" : "primary"}
            icon={Download}
            aria-label={`Download ${format.toUpperCase()}`}
            onClick={() => void download(format)}
          >
            {format.toUpperCase()}
          </Button>
        ))}
      </div>
      {fault && <DiagnosticNotice diagnostic={fault} />}
    </div>
  );
}

export function AnswerScreen() {
  const fieldId = useId();
  const [ownText, setOwnText] = useState("");
  const [isAsked, setIsAsked] = useState(false);
  const [need, setNeed] = useState<Need>();
  const [given, setGiven] = useState<Given>();
  const typed = chosenSource.value?.maze.id ?? ownText;
  const id = tidied(typed);
  const build = lastGoodBuild.value;
  const ofProject = useMemo(() => inProject(id), [id, build]);
  const source = useMemo(
    () => (id ? (ofProject ?? rebuilt(id, given, "svg")) : undefined),
    [id, given, ofProject],
  );
  const loaded = useOutcome(source, loadAnswer);
  // The last maze's answer must not stand beside another ID.
  const { value: answer, fault } = loaded.isLoading ? { value: undefined, fault: undefined } : loaded;
  const picture = useBlobAddress(answer);
  const needed = fault && !given ? needOf(fault) : undefined;
  useEffect(() => {
    if (needed) setNeed(needed);
  }, [needed]);

  function type(text: string): void {
    leaveChosenMaze();
    setOwnText(text);
    setIsAsked(false);
    if (tidied(text) === id) return;
    setNeed(undefined);
    setGiven(undefined);
  }

  // An ID that is half typed is no mistake yet.
  const isSlip = fault?.message.includes("is not a maze's ID") ?? false;
  const shownFault = needed || (isSlip && !isAsked) ? undefined : fault;
  const hasPdf = !ofProject || build?.summary.files.some((name) => name.endsWith(".pdf"));
  return (
    <div class="play answer">
      <header class="play-heading">
        <h1>Find an answer</h1>
        <p class="muted">Every maze has its ID in small print at the foot of the page.</p>
      </header>
      <section class="play-panel" aria-label="The maze">
        <form
          class="play-field"
          onSubmit={(event) => {
            event.preventDefault();
            setIsAsked(true);
          }}
        >
          <label for={fieldId}>The maze’s ID</label>
          <div class="answer-entry">
            <input
              id={fieldId}
              class="play-id"
              value={typed}
              required
              maxLength={200}
              autocomplete="off"
              autocapitalize="characters"
              autocorrect="off"
              spellcheck={false}
              aria-invalid={isSlip && isAsked}
              onInput={(event) => type(event.currentTarget.value)}
              onChange={() => setIsAsked(true)}
            />
            <Button type="submit" look="primary" icon={Search} label="Find" />
          </div>
          <p class="muted">Capitals and spaces do not matter, nor do O for 0 and I or L for 1.</p>
        </form>
        {need && <OwnInput need={need} onGive={setGiven} />}
        {shownFault && <Fault fault={shownFault} />}
      </section>
      <div class="play-stage">
        {picture ? (
          <>
            <div class="play-sheet">
              <img src={picture} alt={`The answer to maze ${id}`} />
            </div>
            <Downloads
              key={answer}
              id={id}
              formats={hasPdf ? ["pdf", "png", "svg"] : ["png", "svg"]}
              sourceFor={(format) => ofProject ?? rebuilt(id, given, format)}
            />
          </>
        ) : (
          <div class="play-sheet play-empty">
            <p class="muted">{loaded.isLoading && id ? "Looking…" : "The answer will appear here."}</p>
            {!id && (
              <Button onClick={() => type(EXAMPLE_ID)}>
                Try <span class="play-id">{EXAMPLE_ID}</span>
              </Button>
            )}
          </div>
        )}
      </div>
    </div>
  );
}
