import type { Diagnostic } from "../engine/types";
import { Notice } from "../ui/notice";
import { inPlainWords } from "./plain-words";
import { settingOf } from "./problems";
import { remediesFor } from "./remedies";

interface Props {
  diagnostic: Diagnostic;
  onRemedy?: () => void;
}

/** A diagnostic of the project in hand, with a button for each way out. */
export function ProblemNotice({ diagnostic, onRemedy }: Props) {
  return (
    <Notice isWarning={diagnostic.severity === "warning"}>
      {inPlainWords(diagnostic)}
      {remediesFor(diagnostic, settingOf(diagnostic)).map(({ label, apply }) => (
        <button
          key={label}
          type="button"
          class="remedy"
          onClick={() => {
            apply();
            onRemedy?.();
          }}
        >
          {label}
        </button>
      ))}
    </Notice>
  );
}
