// Every key that does not lead, by topic or by search.
import { ChevronRight } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Key } from "../engine/types";
import { folded, valueOf } from "../project/config";
import { Fields } from "./field";
import { formKeys } from "./keys";
import { wantedSetting } from "./problems";
import { choiceLabel, counted, keyHelp, keyLabel, topicLabel } from "./wording";

interface FoldProps {
  title: string;
  note?: string;
  holdsWanted: boolean;
  children: ComponentChildren;
}

/** Draws what it holds only while it is open, so that a keystroke redraws few fields. */
function Fold({ title, note, holdsWanted, children }: FoldProps) {
  const [isOpen, setIsOpen] = useState(false);
  useEffect(() => {
    if (holdsWanted) setIsOpen(true);
  }, [holdsWanted]);
  return (
    <div class="fold">
      <button type="button" class="fold-head" aria-expanded={isOpen} onClick={() => setIsOpen(!isOpen)}>
        <ChevronRight size={16} aria-hidden />
        <strong>{title}</strong> <span class="muted">{note}</span>
      </button>
      {isOpen && <div class="fold-body">{children}</div>}
    </div>
  );
}

/** Those that have the words in their name come first. */
function search(keys: Key[], query: string): Key[] {
  const words = query.trim().split(/\s+/).map(folded);
  const hasWords = (texts: string[]) =>
    words.every((word) => texts.some((text) => folded(text).includes(word)));
  const names = (key: Key) => [key.name, keyLabel(key.name)];
  const choices = (key: Key) => key.choices.flatMap(({ name }) => [name, choiceLabel(key.name, name)]);
  const byName = keys.filter((key) => hasWords(names(key)));
  const byMeaning = keys.filter((key) =>
    hasWords([...names(key), key.help, keyHelp(key), key.topic, ...choices(key)]),
  );
  return [...new Set([...byName, ...byMeaning])];
}

const namesOf = (keys: Key[]) => keys.map(({ name }) => name);

export function MoreSettings({ leading, entry }: { leading: string[]; entry?: number }) {
  const [query, setQuery] = useState("");
  const offered = formKeys.value.filter((key) => !entry || key.mayBeInEntry);
  const others = offered.filter(({ name }) => !leading.includes(name));
  const wanted = wantedSetting.value;
  const holdsWanted = (keys: Key[]) =>
    wanted?.entry === entry && keys.some(({ name }) => name === wanted?.key);
  useEffect(() => {
    if (wanted) setQuery("");
  }, [wanted]);

  const setNote = (keys: Key[]) => {
    const count = keys.filter(({ name }) => valueOf({ key: name, entry }) !== undefined).length;
    return count > 0 ? `${count} set` : "";
  };
  const topics = [...new Set(others.map(({ topic }) => topic))].map((topic) => {
    const keys = others.filter((key) => key.topic === topic);
    return (
      <Fold key={topic} title={topicLabel(topic)} note={setNote(keys)} holdsWanted={holdsWanted(keys)}>
        <Fields names={namesOf(keys)} entry={entry} showsDefault />
      </Fold>
    );
  });
  const found = query.trim() ? search(offered, query) : undefined;
  return (
    <div class="more">
      <Fold title={entry ? "More for this section" : "More settings"} holdsWanted={holdsWanted(others)}>
        <input
          type="search"
          aria-label="Search the settings"
          placeholder="Search: colour, margin, language…"
          value={query}
          onInput={({ currentTarget }) => setQuery(currentTarget.value)}
        />
        <p class="muted" role="status">
          {found &&
            (found.length > 0
              ? `${counted(found.length, "setting")} found`
              : "No setting has those words. Try fewer, or others.")}
        </p>
        {found ? <Fields names={namesOf(found)} entry={entry} showsDefault /> : topics}
      </Fold>
    </div>
  );
}
