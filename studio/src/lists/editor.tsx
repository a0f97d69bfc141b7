// The dialog in which a list is pasted, typed or dropped. The project changes only when it is accepted.
import { FileUp, ShieldCheck } from "lucide-preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import { isSampleList } from "../gallery/starter-project";
import type { Setting } from "../project/config";
import { counted } from "../settings/wording";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Notice } from "../ui/notice";
import { acceptList } from "./accept";
import { doubtOf } from "./doubts";
import { LIST_EXTENSIONS, openListFile, type Sheet } from "./files";
import { kindOf } from "./kinds";
import { readList, useLatest, type List } from "./reading";
import { ListReview } from "./review";
import { storedList } from "./stored";
import { textOf } from "./text";

interface Props {
  setting: Setting;
  /** To begin with, in place of the project's list. */
  file?: File;
  onClose: () => void;
}

export function ListEditor({ setting, file, onClose }: Props) {
  const kind = kindOf(setting.key);
  const [list, setList] = useState<List>(
    () => (file ? undefined : storedList(setting)) ?? { blob: new Blob() },
  );
  const [typed, setTyped] = useState<{ blob: Blob; text: string }>();
  const [sheets, setSheets] = useState<Sheet[]>([]);
  const [sheet, setSheet] = useState<Sheet>();
  const [fault, setFault] = useState<string>();
  const [isStoring, setIsStoring] = useState(false);
  const picker = useRef<HTMLInputElement>(null);
  const replacesAll = useRef(false);
  const id = useId();

  const decoded = useLatest(() => textOf(list), [list.blob, list.encoding]);
  const text = typed?.blob === list.blob ? typed.text : decoded;
  const isSample = isSampleList(text ?? "");
  const result = useLatest(
    async (signal) => {
      if (list.blob.size === 0) return undefined;
      const reading = await readList(kind, list, signal);
      return { reading, doubt: await doubtOf(kind, reading, signal) };
    },
    [list],
  );

  const showSheet = (next: Sheet | undefined) => {
    setSheet(next);
    if (next) setList({ blob: next.blob });
  };
  const open = async (chosen: File | undefined) => {
    if (!chosen) return;
    const opened = await openListFile(chosen);
    setFault(opened.fault);
    if (opened.fault !== undefined) return;
    setSheets(opened.sheets);
    showSheet(opened.sheets[0]);
  };
  useEffect(() => void open(file), [file]);

  const type = (next: string) => {
    const blob = new Blob([next]);
    setTyped({ blob, text: next });
    setFault(undefined);
    // Corrections to one list would misread another.
    if (replacesAll.current || !next) {
      setSheets([]);
      setSheet(undefined);
      setList({ blob });
    } else setList({ ...list, blob, encoding: undefined });
  };
  const drop = (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.type === "drop") void open(event.dataTransfer.files[0]);
  };
  const accept = async () => {
    setIsStoring(true);
    await acceptList(setting, list);
    onClose();
  };

  return (
    <div onDragEnter={drop} onDragOver={drop} onDrop={drop}>
      <Dialog title={kind.title} isWide onClose={onClose}>
        <div class="list-editor">
          <div class="list-source">
            <label for={id}>
              <strong>Paste from a spreadsheet, or type</strong>
            </label>
            <textarea
              id={id}
              autofocus
              wrap="off"
              spellcheck={false}
              autocomplete="off"
              aria-describedby={`${id}-advice`}
              placeholder={list.blob.size ? "" : kind.example}
              value={text ?? ""}
              onPaste={({ currentTarget, clipboardData }) => {
                if (isSample && clipboardData?.getData("text").trim().includes("\n")) currentTarget.select();
              }}
              onBeforeInput={({ currentTarget: { selectionStart, selectionEnd, value } }) => {
                replacesAll.current = selectionEnd - selectionStart >= value.trim().length;
              }}
              onInput={({ currentTarget }) => type(currentTarget.value)}
            />
            <p id={`${id}-advice`} class="muted">
              {isSample && "Paste your own list, and it replaces this sample. "}
              {kind.advice}
            </p>
            <div class="list-choose">
              <Button icon={FileUp} onClick={() => picker.current?.click()}>
                Choose a file
              </Button>
              <span class="muted">or drop CSV or Excel here</span>
              <input
                ref={picker}
                type="file"
                accept={LIST_EXTENSIONS.map((extension) => `.${extension}`).join()}
                hidden
                onChange={({ currentTarget }) => {
                  void open(currentTarget.files?.[0]);
                  currentTarget.value = "";
                }}
              />
            </div>
            {sheets.length > 1 && (
              <label class="list-sheet">
                Sheet
                <select
                  value={sheet?.name}
                  onChange={({ currentTarget }) => showSheet(sheets[currentTarget.selectedIndex])}
                >
                  {sheets.map(({ name }) => (
                    <option key={name} value={name}>
                      {name}
                    </option>
                  ))}
                </select>
              </label>
            )}
            {fault && <Notice>{fault}</Notice>}
            {sheet?.hiddenRows ? (
              <Notice isWarning>Left out: {counted(sheet.hiddenRows, "row")} that the workbook hides.</Notice>
            ) : null}
          </div>
          {result ? (
            <ListReview kind={kind} list={list} {...result} onChange={setList} />
          ) : (
            <p class="list-empty muted">Your {kind.noun}s will appear here, as they were understood.</p>
          )}
        </div>
        <footer class="list-actions">
          <p class="muted">
            <ShieldCheck size={18} aria-hidden /> {kind.privacy}
          </p>
          <Button onClick={onClose}>Cancel</Button>
          <Button
            look="primary"
            disabled={isStoring || result?.reading.list !== list || !result.reading.isSound}
            onClick={() => void accept()}
          >
            Use this list
          </Button>
        </footer>
      </Dialog>
    </div>
  );
}
