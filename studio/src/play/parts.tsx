// What the three screens share: a panel of choices beside a stage.
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { catalogue } from "../engine/catalogue";
import type { Item } from "../engine/types";
import { DiagnosticNotice } from "../ui/notice";
import "./play.css";
import type { Loaded } from "./use-outcome";

/** "hunt-and-kill" as "Hunt and Kill". */
export function titleOf(name: string): string {
  return name.replaceAll("-", " ").replace(/\b(?!and\b)\p{L}/gu, (letter) => letter.toUpperCase());
}

/** One of the engine's lists, which is empty until the engine has loaded. */
export function listed(list: string): Item[] {
  return catalogue.value?.lists[list] ?? [];
}

export function namesIn(list: string): string[] {
  return listed(list).map(({ name }) => name);
}

interface ChoiceProps {
  label: string;
  names: string[];
  value: string;
  onChange: (name: string) => void;
}

export function Choice({ label, names, value, onChange }: ChoiceProps) {
  const id = useId();
  return (
    <div class="play-field">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {(names.includes(value) ? names : [value, ...names]).map((name) => (
          <option key={name} value={name}>
            {titleOf(name)}
          </option>
        ))}
      </select>
    </div>
  );
}

/** Shows its children once there is a value, and until then that it is working, or why there is none. */
export function Stage({ loaded, children }: { loaded: Loaded<unknown>; children: ComponentChildren }) {
  return (
    <div class="play-stage" aria-busy={loaded.isLoading}>
      {loaded.value ? (
        children
      ) : (
        <div class="play-sheet play-empty">
          {loaded.fault ? (
            <DiagnosticNotice diagnostic={loaded.fault} />
          ) : (
            <p class="muted">Making the maze…</p>
          )}
        </div>
      )}
    </div>
  );
}
