// The settings as a form: the few that lead, the sections, the files and the rest.
import { useSignalEffect } from "@preact/signals";
import { Printer } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { askToPrint } from "../download/buttons";
import type { Diagnostic } from "../engine/types";
import { isConfigReadable, type Setting } from "../project/config";
import { Button } from "../ui/button";
import { Notice } from "../ui/notice";
import { entryName, entryNumbers, isLeftToSections } from "./entries";
import { Fields } from "./field";
import { FileList } from "./files/list";
import { useDesignDefaults } from "./inherited";
import { formKeys } from "./keys";
import { projectKind, withFollowers } from "./leading";
import { MoreSettings } from "./more";
import { inPlainWords } from "./plain-words";
import { isInConfig, isSameSetting, problems, wantedSetting } from "./problems";
import { Sections } from "./sections";
import { keyLabel } from "./wording";

interface Props {
  onShowText: (at?: Diagnostic) => void;
}

function UnplacedProblems({ onShowText }: Props) {
  const unplaced = problems.value.filter(({ setting }) => !setting);
  return (
    <>
      {unplaced.map(({ diagnostic }, index) => (
        <Notice key={index} isWarning={diagnostic.severity === "warning"}>
          {inPlainWords(diagnostic)}{" "}
          {isInConfig(diagnostic) && (
            <button type="button" class="link" onClick={() => onShowText(diagnostic)}>
              Show line {diagnostic.line}
            </button>
          )}
        </Notice>
      ))}
    </>
  );
}

function nameOf({ key, entry }: Setting): string {
  return entry ? `${keyLabel(key)} (${entryName(entry)})` : keyLabel(key);
}

/** Stays in view, since a setting with a problem may be folded away or scrolled past. */
function ProblemLinks() {
  const placed = problems.value.filter(({ setting }) => setting);
  const settings = placed
    .flatMap(({ setting }) => setting ?? [])
    .filter((one, index, all) => all.findIndex((other) => isSameSetting(other, one)) === index);
  const isWarning = placed.every(({ diagnostic }) => diagnostic.severity === "warning");
  return (
    <div class="settings-foot">
      {settings.length > 0 && (
        <nav
          class={isWarning ? "notice warning problem-links" : "notice problem-links"}
          aria-label="Settings to check"
        >
          {isWarning ? "Worth a look:" : "To put right:"}
          {settings.map((setting) => (
            <button
              key={`${setting.entry ?? 0}/${setting.key}`}
              type="button"
              class="link"
              onClick={() => (wantedSetting.value = setting)}
            >
              {nameOf(setting)}
            </button>
          ))}
        </nav>
      )}
    </div>
  );
}

export function SettingsForm({ onShowText }: Props) {
  useDesignDefaults();
  const element = useRef<HTMLDivElement>(null);
  // An edit in the form, as of the count, may make the project another kind. The fields stay put for that.
  const [kind, setKind] = useState(projectKind.peek());
  useSignalEffect(() => {
    const now = projectKind.value;
    if (!element.current?.contains(document.activeElement)) setKind(now);
  });

  const shownOf = (keys: string[]) => withFollowers(keys.filter((key) => !isLeftToSections(key)));
  const { stepsToPrint = [] } = kind;
  // Only the topic's own keys are needed before printing.
  const steps = stepsToPrint.flatMap((key) => (key === "lesson" ? shownOf([key]) : key));
  const others = shownOf([...stepsToPrint, ...kind.keys]).filter((key) => !steps.includes(key));
  // Sections hold how many and how hard, so they come straight after what names the project.
  const sectionsPlace = entryNumbers.value.length
    ? others.findLastIndex((key) => key === "title" || key === "roster") + 1
    : others.length;
  const fields = (names: string[]) => names.length > 0 && <Fields names={names} controls={kind.controls} />;
  return (
    <>
      <div class="settings-body" ref={element}>
        <h2>{kind.heading}</h2>
        <UnplacedProblems onShowText={onShowText} />
        {!isConfigReadable.value && (
          <p>
            The settings will be back when the text is put right, or the last change is undone.{" "}
            <button type="button" class="link" onClick={() => onShowText()}>
              Edit the text
            </button>
          </p>
        )}
        {formKeys.value.length === 0 && <p class="muted">Getting the settings ready…</p>}
        {isConfigReadable.value && formKeys.value.length > 0 && (
          <>
            {steps.length > 0 && (
              <div class="steps-to-print">
                {fields(steps)}
                <Button look="primary" icon={Printer} onClick={askToPrint}>
                  Print the sheets
                </Button>
              </div>
            )}
            {fields(others.slice(0, sectionsPlace))}
            <Sections keys={kind.sectionKeys} />
            {fields(others.slice(sectionsPlace))}
            <FileList />
            <MoreSettings leading={[...steps, ...others]} />
          </>
        )}
      </div>
      <ProblemLinks />
    </>
  );
}
