import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Setting } from "../../project/config";
import { Notice } from "../../ui/notice";
import { addFiles, kindOfKey, PICTURE, refusalOf, UNREADABLE } from "./files";
import { LibraryLink } from "./picker";

interface LinkProps {
  extensions: string[];
  onChoose: (file: File) => void;
  children: ComponentChildren;
}

export function FileLink({ extensions, onChoose, children }: LinkProps) {
  const input = useRef<HTMLInputElement>(null);
  const take = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    const file = currentTarget.files?.[0];
    currentTarget.value = ""; // so that the same file can be chosen again
    if (file) onChoose(file);
  };
  return (
    <>
      <button type="button" class="link" onClick={() => input.current?.click()}>
        {children}
      </button>
      <input
        ref={input}
        type="file"
        hidden
        accept={extensions.map((extension) => `.${extension}`).join()}
        onChange={take}
      />
    </>
  );
}

/** Is nothing at a key that takes no file. */
export function FileChooser({ setting }: { setting: Setting }) {
  const [refusal, setRefusal] = useState<string>();
  const kind = kindOfKey(setting.key);
  if (!kind) return null;
  const take = (file: File) => {
    const reason = refusalOf(file, kind);
    setRefusal(reason);
    if (!reason) addFiles([file], kind, setting).catch(() => setRefusal(UNREADABLE));
  };
  return (
    <>
      <FileLink extensions={Object.keys(kind.mediaTypes)} onChoose={take}>
        My own {kind.noun}…
      </FileLink>
      {kind === PICTURE && <LibraryLink setting={setting} />}
      {refusal && <Notice>{refusal}</Notice>}
    </>
  );
}
