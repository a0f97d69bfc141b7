// The config as text. Behind the text box lies a copy of its lines, which bears their numbers and marks.
import { useEffect, useRef } from "preact/hooks";
import type { Diagnostic } from "../engine/types";
import { diagnostics } from "../project/build";
import { changeProject, project } from "../project/store";
import { Notice } from "../ui/notice";
import { inConfigWords, inPlainWords } from "./plain-words";
import { isInConfig, spanOf } from "./problems";

function markOf(line: number): string | undefined {
  const here = diagnostics.value.filter((diagnostic) => isInConfig(diagnostic) && diagnostic.line === line);
  if (here.length === 0) return undefined;
  return here.every(({ severity }) => severity === "warning") ? "has-warning" : "has-error";
}

/** `first` is a diagnostic to put the caret at. */
export function ConfigText({ first }: { first: Diagnostic | undefined }) {
  const box = useRef<HTMLTextAreaElement>(null);
  const lines = useRef<HTMLDivElement>(null);
  // A text box has only line feeds, and would lose its caret if it were given anything else.
  const text = (project.value?.text ?? "").replace(/\r\n?/g, "\n");
  const goTo = (diagnostic: Diagnostic) => {
    box.current?.focus({ preventScroll: true });
    box.current?.setSelectionRange(...spanOf(diagnostic, text));
    lines.current?.children[diagnostic.line - 1]?.scrollIntoView({ block: "center" });
  };
  useEffect(() => {
    if (first) goTo(first);
  }, [first]);

  return (
    <>
      <div class="settings-body">
        <h2>As text</h2>
        <p class="muted">These are the same settings, written out. A change in either is a change in both.</p>
        <div class="config-text">
          <div class="config-lines" ref={lines} aria-hidden>
            {text.split("\n").map((line, index) => (
              <div key={index} class={markOf(index + 1)}>
                <span>{line || " "}</span>
              </div>
            ))}
          </div>
          <textarea
            ref={box}
            aria-label="Config"
            aria-describedby="config-problems"
            spellcheck={false}
            autocapitalize="off"
            autocomplete="off"
            value={text}
            onInput={({ currentTarget }) =>
              changeProject(({ files }) => ({ text: currentTarget.value, files }), "text")
            }
          />
        </div>
      </div>
      <div class="settings-foot" id="config-problems">
        {diagnostics.value.map((diagnostic, index) => (
          <Notice key={index} isWarning={diagnostic.severity === "warning"}>
            {isInConfig(diagnostic) ? (
              <>
                <button type="button" class="link" onClick={() => goTo(diagnostic)}>
                  Line {diagnostic.line}
                </button>{" "}
                {inConfigWords(diagnostic)}
              </>
            ) : (
              inPlainWords(diagnostic)
            )}
          </Notice>
        ))}
      </div>
    </>
  );
}
