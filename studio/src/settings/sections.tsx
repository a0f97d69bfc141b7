// The entries of `mazes`, each a card that opens on its own settings.
import { ArrowDown, ArrowUp, ChevronRight, Pin, Plus, Trash2 } from "lucide-preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { turnToEntry } from "../preview/place";
import { lastGoodBuild } from "../project/build";
import { valueOf } from "../project/config";
import { Button } from "../ui/button";
import { addEntry, entryName, entryNumbers, isKeptMaze, moveEntry, removeEntry } from "./entries";
import { Fields } from "./field";
import { inheritedValue } from "./inherited";
import { findKey, formKeys } from "./keys";
import { withFollowers } from "./leading";
import { MoreSettings } from "./more";
import { problems, wantedSetting } from "./problems";
import { describeValue } from "./values";
import { choiceLabel } from "./wording";

/** The levels at which a section's mazes begin and end, which say more than their scores do. */
function levelsOf(entry: number): string {
  const levels = (lastGoodBuild.value?.summary.mazes ?? []).flatMap((maze) =>
    maze.entry === entry && maze.level ? [maze.level] : [],
  );
  return choiceLabel("difficulty", [...new Set([levels[0], levels.at(-1)])].join(" to "));
}

function summaryOf(entry: number): string {
  const describe = (name: string, inherits = false) => {
    const key = findKey(name);
    const value =
      key && (valueOf({ key: name, entry }) ?? (inherits ? inheritedValue(key, entry) : undefined));
    return key && value ? describeValue(key, value) : "";
  };
  if (isKeptMaze(entry)) return `Kept as it is · ${describe("id")}`;
  const count = describe("count", true);
  const difficulty = describe("difficulty").replace("..", " to ");
  const level = /\d/.test(difficulty) ? levelsOf(entry) : difficulty;
  const hasTopic = valueOf({ key: "lesson", entry }) === "questions" && describe("questions") !== "";
  const names = ["puzzle", hasTopic ? "questions" : "lesson", "laser", "grid", "shape"];
  const traits = [level, ...names.map((name) => describe(name))];
  return [`${count} ${count === "1" ? "maze" : "mazes"}`, ...traits].filter(Boolean).join(" · ");
}

/** A class's sections are days, and a book's have headings. */
function namingKey(keys: string[]): string {
  return keys.includes("day") ? "day" : "section";
}

function SectionSettings({ entry, keys }: { entry: number; keys: string[] }) {
  // As they were on opening, so that no field comes or goes under the user's hand.
  const [{ first, own }] = useState(() => ({
    first: isKeptMaze(entry) ? ["id", "section"] : [namingKey(keys), ...keys],
    own: formKeys.value.filter((key) => key.mayBeInEntry && valueOf({ key: key.name, entry }) !== undefined),
  }));
  const leading = withFollowers([...first, ...own.map(({ name }) => name)], entry);
  return (
    <div class="section-body">
      <Fields names={leading} entry={entry} />
      <MoreSettings leading={leading} entry={entry} />
    </div>
  );
}

export function Sections({ keys }: { keys: string[] }) {
  const entries = entryNumbers.value;
  const [open, setOpen] = useState<number>();
  const [news, setNews] = useState("");
  const element = useRef<HTMLElement>(null);

  // Cards are known by their places, so the focus has to follow one that has moved.
  const toFocus = useRef<string>(undefined);
  useLayoutEffect(() => {
    if (toFocus.current) element.current?.querySelector<HTMLElement>(toFocus.current)?.focus();
    toFocus.current = undefined;
  });

  const wantedEntry = wantedSetting.value?.entry;
  useEffect(() => {
    if (wantedEntry) setOpen(wantedEntry);
  }, [wantedEntry]);

  const toggle = (entry: number) => {
    setOpen(open === entry ? undefined : entry);
    if (open !== entry) turnToEntry(entry);
  };
  const move = (from: number, to: number) => {
    const isUpNext = to === entries.length || (to < from && to > 1);
    toFocus.current = `li:nth-child(${to}) [data-move="${isUpNext ? "up" : "down"}"]`;
    setNews(`${entryName(from)} is now number ${to} of ${entries.length}.`);
    if (open === from || open === to) setOpen(open === from ? to : from);
    moveEntry(from, to);
  };
  const remove = (entry: number) => {
    toFocus.current = "[data-add]";
    setNews(`${entryName(entry)} was removed. Undo brings it back.`);
    setOpen(undefined);
    removeEntry(entry);
  };
  const add = () => {
    addEntry();
    wantedSetting.value = { key: namingKey(keys), entry: entryNumbers.value.length };
    turnToEntry(entryNumbers.value.length);
  };

  return (
    <section class="sections" ref={element} aria-label="Sections">
      {entries.length > 0 && <h3>Sections</h3>}
      <ol hidden={entries.length === 0}>
        {entries.map((entry) => {
          const name = entryName(entry);
          const hasError = problems.value.some(
            ({ setting, diagnostic }) => setting?.entry === entry && diagnostic.severity !== "warning",
          );
          return (
            <li key={entry} class={hasError ? "section has-error" : "section"}>
              <div class="section-head">
                <button
                  type="button"
                  class="fold-head"
                  aria-expanded={open === entry}
                  onClick={() => toggle(entry)}
                >
                  <ChevronRight size={16} aria-hidden />
                  <span class="section-name">
                    <strong>
                      {isKeptMaze(entry) && <Pin size={14} aria-hidden />} {name}
                    </strong>{" "}
                    <span class="muted">{summaryOf(entry)}</span>
                  </span>
                </button>
                <Button
                  look="quiet"
                  icon={ArrowUp}
                  label={`Move up: ${name}`}
                  data-move="up"
                  disabled={entry === 1}
                  onClick={() => move(entry, entry - 1)}
                />
                <Button
                  look="quiet"
                  icon={ArrowDown}
                  label={`Move down: ${name}`}
                  data-move="down"
                  disabled={entry === entries.length}
                  onClick={() => move(entry, entry + 1)}
                />
                <Button look="quiet" icon={Trash2} label={`Remove: ${name}`} onClick={() => remove(entry)} />
              </div>
              {open === entry && <SectionSettings entry={entry} keys={keys} />}
            </li>
          );
        })}
      </ol>
      <Button icon={Plus} data-add onClick={add}>
        Add a section
      </Button>
      <p class="for-screen-readers" role="status">
        {news}
      </p>
    </section>
  );
}
