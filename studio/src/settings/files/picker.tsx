// Choosing a picture from the library, by searching it.
import { useEffect, useState } from "preact/hooks";
import { backgroundEngine } from "../../engine/engine";
import type { Outcome } from "../../engine/types";
import { setValue, type Setting } from "../../project/config";
import { useBlobAddress } from "../../ui/blobs";
import { Dialog } from "../../ui/dialog";
import { DiagnosticNotice } from "../../ui/notice";
import type { FoundPictures } from "../../worker/calls";
import "./picker.css";

const MOST_SHOWN = 60;
/** The library is in the order of its names, which begins dully. */
const FIRST_SEARCH = "animal";
/** Tells the library's picture from a built-in one of the same name. */
const PREFIX = "noto-";

function Found({ name, svg, onChoose }: { name: string; svg: Blob; onChoose: () => void }) {
  return (
    <button type="button" onClick={onChoose}>
      <img src={useBlobAddress(svg)} alt="" />
      <span>{name.replaceAll("-", " ")}</span>
    </button>
  );
}

function countInWords({ count }: FoundPictures): string {
  if (count === 0) return "Nothing was found. Try another word, in English.";
  return count > MOST_SHOWN ? `The first ${MOST_SHOWN} of ${count}.` : `${count} found.`;
}

function Picker({ setting, onClose }: { setting: Setting; onClose: () => void }) {
  const [words, setWords] = useState("");
  const [found, setFound] = useState<Outcome<FoundPictures>>();
  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    void backgroundEngine
      .call("findPictures", [words.trim() || FIRST_SEARCH, MOST_SHOWN], { signal, mayFinish: true })
      .then((outcome) => signal.aborted || setFound(outcome));
    return () => controller.abort();
  }, [words]);
  const choose = (name: string) => {
    setValue(setting, PREFIX + name);
    onClose();
  };
  return (
    <Dialog title="The picture library" onClose={onClose}>
      <input
        type="search"
        aria-label="Search the pictures"
        placeholder="Search, such as dinosaur or cake"
        autofocus
        value={words}
        onInput={({ currentTarget }) => setWords(currentTarget.value)}
      />
      <p class="muted" role="status">
        {found ? found.value && countInWords(found.value) : "Loading the pictures…"}
      </p>
      {found?.diagnostics.map((fault) => (
        <DiagnosticNotice key={fault.message} diagnostic={fault} />
      ))}
      <div class="picker-pictures">
        {found?.value?.first.map(({ name, svg }) => (
          <Found key={name} name={name} svg={svg} onChoose={() => choose(name)} />
        ))}
      </div>
    </Dialog>
  );
}

export function LibraryLink({ setting }: { setting: Setting }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="link" onClick={() => setOpen(true)}>
        From the library…
      </button>
      {isOpen && <Picker setting={setting} onClose={() => setOpen(false)} />}
    </>
  );
}
