// Files that are dropped anywhere on the editor.
import { useEffect, useState } from "preact/hooks";
import { LIST_EXTENSIONS } from "../../lists/files";
import { openDroppedList } from "../../lists/list-field";
import { isConfigReadable } from "../../project/config";
import { openProjectFile } from "../../saving/project-file";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { Notice } from "../../ui/notice";
import { countOfOverrides } from "../entries";
import { findKey, takesList } from "../keys";
import { counted, keyLabel, rowOf } from "../wording";
import {
  addFiles,
  extensionOf,
  FONT,
  mediaTypeOf,
  PICTURE,
  refusalOf,
  UNREADABLE,
  type FileKind,
} from "./files";
import { FilePicture } from "./list";

/** Files that another part of the studio reads. */
const OPENERS: { extensions: string[]; open: (file: File) => unknown }[] = [
  { extensions: LIST_EXTENSIONS, open: openDroppedList },
  { extensions: ["yaml", "yml", "zip"], open: openProjectFile },
];

const PURPOSES: Record<string, string> = {
  shape: "The shape of the maze",
  picture: "A hidden picture that the answer draws",
  photo: "A photo that the walls show from a step away",
  font: "The font of every printed word",
};

type Dropped = { files: File[]; kind: FileKind } | { refusal: string };

/** Gives nothing for a file that it has passed on. */
function sortOut(files: File[]): Dropped | undefined {
  const [first] = files;
  if (!first) return undefined;
  if (files.length > 1 && !files.every(({ name }) => mediaTypeOf(name, PICTURE))) {
    return { refusal: "Drop one file at a time, or several pictures for the mazes to take in turn." };
  }
  const opener = OPENERS.find(({ extensions }) => extensions.includes(extensionOf(first.name)));
  if (opener) {
    opener.open(first);
    return undefined;
  }
  const kind = [PICTURE, FONT].find((one) => mediaTypeOf(first.name, one));
  if (!kind) {
    const usable = `a picture (${PICTURE.formats}), a font (${FONT.formats}), a list (CSV, TXT or XLSX) or a saved project`;
    return { refusal: `“${first.name}” is not a kind of file that the studio can use. It takes ${usable}.` };
  }
  if (!isConfigReadable.peek())
    return { refusal: "The project’s text has a fault. Put that right first, and drop the file again." };
  const refusal = files.map((file) => refusalOf(file, kind)).find(Boolean);
  return refusal ? { refusal } : { files, kind };
}

function Purposes({
  files,
  kind,
  onDone,
}: {
  files: File[];
  kind: FileKind;
  onDone: (next?: Dropped) => void;
}) {
  const keys = kind.keys
    .flatMap((name) => findKey(name) ?? [])
    .filter((key) => files.length === 1 || takesList(key));
  const use = (key: string) =>
    addFiles(files, kind, { key }).then(
      () => onDone(),
      () => onDone({ refusal: UNREADABLE }),
    );
  return (
    <Dialog
      title={files.length > 1 ? "What are these pictures for?" : `What is this ${kind.noun} for?`}
      onClose={() => onDone()}
    >
      <div class="dropped-files">
        {files.map((file, index) => (
          <figure key={index}>
            <FilePicture name={file.name} blob={file} />
            <figcaption class="muted">{file.name}</figcaption>
          </figure>
        ))}
      </div>
      <div class="purposes">
        {keys.map(({ name }) => (
          <Button key={name} onClick={() => void use(name)}>
            {rowOf(PURPOSES, name) ?? keyLabel(name)}
            {countOfOverrides(name) > 0 && (
              <span class="muted">except in {counted(countOfOverrides(name), "section")}</span>
            )}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}

export function FileDrop() {
  const [isOver, setIsOver] = useState(false);
  const [dropped, setDropped] = useState<Dropped>();
  useEffect(() => {
    const listening = new AbortController();
    const listen = (type: "dragover" | "dragleave" | "drop", act: (event: DragEvent) => void) => {
      const onEvent = (event: DragEvent) => {
        // An open dialog may take files itself.
        if (event.defaultPrevented || !event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        act(event);
      };
      addEventListener(type, onEvent, { signal: listening.signal });
    };
    listen("dragover", () => setIsOver(true));
    listen("dragleave", ({ relatedTarget }) => setIsOver(relatedTarget !== null));
    listen("drop", ({ dataTransfer }) => {
      setIsOver(false);
      setDropped(sortOut([...(dataTransfer?.files ?? [])]));
    });
    return () => listening.abort();
  }, []);

  return (
    <>
      {isOver && (
        <div class="drop-veil">
          <p>Drop a picture, a font, a list or a saved project</p>
        </div>
      )}
      {dropped && "kind" in dropped && <Purposes {...dropped} onDone={setDropped} />}
      {dropped && "refusal" in dropped && (
        <Dialog title="That file was not added" onClose={() => setDropped(undefined)}>
          <Notice>{dropped.refusal}</Notice>
        </Dialog>
      )}
    </>
  );
}
