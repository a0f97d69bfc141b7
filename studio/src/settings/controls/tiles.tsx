// Choosing by picture. One row is shown until all are asked for.
import { useState } from "preact/hooks";
import type { Key } from "../../engine/types";
import { choicePicture } from "../../gallery/choice-pictures";
import type { Value } from "../../project/config";
import { project } from "../../project/store";
import { FilePicture } from "../files/list";
import { findChoice, takesList } from "../keys";
import { itemsOf, valueOfItems } from "../values";
import { choiceLabel, rowOf } from "../wording";
import type { Control, ControlProps } from "./control";

const TILES_IN_A_ROW = 5;

function fileNamed(name: string): Blob | undefined {
  return rowOf(project.value?.files, name);
}

/** Choices and the user's own files. */
function namesIn(key: Key, value: Value | undefined): (string | undefined)[] {
  return (
    itemsOf(key, value)?.map((item) => findChoice(key, item)?.name ?? (fileNamed(item) && item)) ?? [
      undefined,
    ]
  );
}

function TilePicture({ of: key, name }: { of: Key; name: string }) {
  const file = fileNamed(name);
  if (file) return <FilePicture name={name} blob={file} />;
  const address = choicePicture(key.name, name);
  return address ? <img src={address} alt="" loading="lazy" /> : <span class="tile-blank" />;
}

/** The first few, among which are those that were chosen when the row was first shown. */
function firstRow(all: string[], chosen: string[]): string[] {
  const kept = new Set(
    [...new Set([...chosen, ...all])].slice(0, Math.max(TILES_IN_A_ROW, new Set(chosen).size)),
  );
  return all.filter((name) => kept.has(name));
}

function Tiles({ of: key, value, inherited, aria, onChange }: ControlProps) {
  const chosen = namesIn(key, value ?? inherited).filter((name) => name !== undefined);
  const [showsAll, setShowsAll] = useState(false);
  const [wantsMix, setWantsMix] = useState(false);
  const [seen] = useState(chosen);
  const isMixed = wantsMix || chosen.length > 1;
  const all = [...new Set([...key.choices.map(({ name }) => name), ...chosen])];
  const shown = showsAll ? all : firstRow(all, [...chosen, ...seen]);
  const choose = (name: string) => {
    setWantsMix(isMixed);
    const mix = chosen.includes(name) ? chosen.filter((other) => other !== name) : [...chosen, name];
    onChange(isMixed ? valueOfItems(mix) : name);
  };
  const toggleMix = () => {
    setWantsMix(!isMixed);
    if (chosen.length > 1) onChange(chosen[0]);
  };
  return (
    <>
      <div class="tiles" role={isMixed ? "group" : "radiogroup"} {...aria} aria-invalid={undefined}>
        {shown.map((name) => (
          <label key={name} class="tile" title={findChoice(key, name)?.description}>
            <input
              type={isMixed ? "checkbox" : "radio"}
              name={aria.id}
              checked={chosen.includes(name)}
              onChange={() => choose(name)}
            />
            <TilePicture of={key} name={name} />
            <span>{fileNamed(name) ? name : choiceLabel(key.name, name)}</span>
          </label>
        ))}
      </div>
      {(showsAll || shown.length < all.length) && (
        <button type="button" class="link" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? "Show fewer" : `Show all ${all.length}`}
        </button>
      )}
      {takesList(key) && (
        <button
          type="button"
          class="link"
          title="The mazes take turns among those that you tick"
          onClick={toggleMix}
        >
          {isMixed ? "Use only one" : "Mix several"}
        </button>
      )}
    </>
  );
}

/** A list that repeats an item, to have more of it, says more than ticks can. */
function canShow(key: Key, value: Value): boolean {
  const names = namesIn(key, value);
  return !names.includes(undefined) && new Set(names).size === names.length;
}

export const TILES: Control = { View: Tiles, canShow };
