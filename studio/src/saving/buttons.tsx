import { FolderOpen, Save, Trash2 } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import type { Project } from "../engine/types";
import { project } from "../project/store";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { openProjectFile, saveProject } from "./project-file";
import { forgetProject } from "./restore";
import "./saving.css";
import { ShareLink } from "./share";

export function OpenButton({ isCompact }: { isCompact?: boolean }) {
  const picker = useRef<HTMLInputElement>(null);
  const label = "Open a saved project";
  const open = async (input: HTMLInputElement) => {
    if (input.files?.length) await openProjectFile(...input.files);
    input.value = "";
  };
  const pick = () => picker.current?.click();
  return (
    <>
      {isCompact ? (
        <Button look="quiet" icon={FolderOpen} label={label} onClick={pick} />
      ) : (
        <Button icon={FolderOpen} onClick={pick}>
          {label}
        </Button>
      )}
      <input
        ref={picker}
        name="project"
        type="file"
        multiple
        hidden
        onChange={(event) => void open(event.currentTarget)}
      />
    </>
  );
}

function Forgetting() {
  const [isAsked, setAsked] = useState(false);
  return (
    <Button
      icon={Trash2}
      look={isAsked ? "primary" : "plain"}
      onClick={() => (isAsked ? void forgetProject() : setAsked(true))}
    >
      {isAsked ? "Yes, remove it for good" : "Remove it from this browser"}
    </Button>
  );
}

function SavingDialog({ current, onClose }: { current: Project; onClose: () => void }) {
  return (
    <Dialog title="Save and share" onClose={onClose}>
      <section class="saving-part">
        <h3>Keep it as a file</h3>
        <p class="muted">
          One ZIP holds your settings, lists, pictures and fonts. Open it here to get the same mazes.
        </p>
        <Button look="primary" icon={Save} onClick={() => void saveProject(current)}>
          Save the project
        </Button>
      </section>
      <section class="saving-part">
        <h3>Share a link</h3>
        <ShareLink project={current} />
      </section>
      <section class="saving-part">
        <h3>On a shared computer?</h3>
        <p class="muted">This browser remembers your project, with any class list, until you remove it.</p>
        <Forgetting />
      </section>
    </Dialog>
  );
}

export function SavingButtons() {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <OpenButton isCompact />
      <Button look="quiet" icon={Save} label="Save and share" onClick={() => setOpen(true)} />
      {isOpen && project.value && <SavingDialog current={project.value} onClose={() => setOpen(false)} />}
    </>
  );
}
