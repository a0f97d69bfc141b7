// The half of the dialog that shows how the list was read, and lets the user put that right.
import { CircleCheck } from "lucide-preact";
import type { Diagnostic } from "../engine/types";
import { Button } from "../ui/button";
import { Notice } from "../ui/notice";
import type { Doubt } from "./doubts";
import type { ListKind } from "./kinds";
import { summaryOf, type List, type Reading } from "./reading";
import { ListTable } from "./table";

const MOST_NOTICES = 3;

interface Props {
  kind: ListKind;
  /** As it now stands; the reading may be a moment behind. */
  list: List;
  reading: Reading;
  doubt: Doubt | undefined;
  onChange: (list: List) => void;
}

/** A hint that names a key is for a config; here the menus over the columns do that. */
function sentenceOf({ message, hint, line }: Diagnostic, kind: ListKind): string {
  const namesKey = Object.values(kind.layoutKeys).some((key) => hint?.includes(key));
  const advice = namesKey ? "correct the list, or what its columns hold" : hint;
  const fault = message.replace(kind.layoutKeys.columns, "the list");
  const sentence = [line && hint ? `Line ${line}` : "", fault].filter(Boolean).join(": ");
  return [sentence, advice]
    .flatMap((part) => (part ? `${part.charAt(0).toUpperCase()}${part.slice(1)}.` : []))
    .join(" ");
}

function DoubtAnswers({ doubt, onChange }: { doubt: Doubt; onChange: Props["onChange"] }) {
  return (
    <div class="list-doubt" role="group" aria-label="A question about the list">
      <p role="alert">{doubt.question}</p>
      <div>
        {doubt.answers.map(({ label, detail, list }, i) => (
          <button key={i} type="button" class="button" onClick={() => onChange(list)}>
            <span dir="auto">{label}</span>
            {detail && <small>{detail}</small>}
          </button>
        ))}
      </div>
    </div>
  );
}

function RowCount({
  label,
  value,
  onChange,
}: {
  label: string;
  value?: string;
  onChange: (value?: string) => void;
}) {
  return (
    <label>
      {label}
      <input
        type="number"
        min="0"
        placeholder="auto"
        value={value ?? ""}
        onInput={({ currentTarget }) => onChange(currentTarget.value || undefined)}
      />
    </label>
  );
}

export function ListReview({ kind, list, reading: { table, diagnostics, isSound }, doubt, onChange }: Props) {
  const { blob, encoding, columns, header, footer } = list;
  // A fault that many lines share is told once; the table marks them all.
  const notices = diagnostics
    .filter((one, i) => diagnostics.findIndex(({ message }) => message === one.message) === i)
    .filter((one) => one !== doubt?.diagnostic)
    .slice(0, MOST_NOTICES);
  return (
    <div class="list-review">
      <p class="list-summary" role="status">
        {isSound && table && (
          <>
            <CircleCheck size={18} aria-hidden /> {summaryOf(kind, table)}
          </>
        )}
      </p>
      {doubt && <DoubtAnswers doubt={doubt} onChange={onChange} />}
      {notices.map((diagnostic, i) => (
        <Notice key={i} isWarning={diagnostic.severity === "warning"}>
          {sentenceOf(diagnostic, kind)}
        </Notice>
      ))}
      {table && (
        <ListTable
          kind={kind}
          table={{ ...table, columns: table.columns.map((role, i) => givenRole(kind, columns, i) ?? role) }}
          marked={diagnostics.map(({ line }) => line)}
          onColumns={(roles) => onChange({ ...list, columns: roles.join(",") })}
        />
      )}
      <div class="list-layout">
        <RowCount
          label="Heading rows"
          value={header}
          onChange={(value) => onChange({ ...list, header: value })}
        />
        {kind.layoutKeys.footer && (
          <RowCount
            label="Footer rows"
            value={footer}
            onChange={(value) => onChange({ ...list, footer: value })}
          />
        )}
        {(columns ?? header ?? footer) && (
          <Button look="quiet" onClick={() => onChange({ blob, encoding })}>
            Forget my corrections
          </Button>
        )}
      </div>
    </div>
  );
}

/** The menus keep what the user chose, even where the engine stopped before it came to the columns. */
function givenRole(kind: ListKind, columns: string | undefined, column: number): string | undefined {
  const role = columns?.split(",")[column];
  return role && role in kind.roles ? role : undefined;
}
