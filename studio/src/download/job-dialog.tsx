// What printing and downloading share: they work only on the project as it now stands.
import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import {
  buildProgress,
  errors,
  isBuildCurrent,
  isBuilding,
  lastGoodBuild,
  type Build,
} from "../project/build";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { DiagnosticNotice } from "../ui/notice";
import { ProgressBar } from "../ui/progress";
import "./download.css";
import type { Job } from "./job";

interface Props {
  title: string;
  job: Job;
  onClose: () => void;
  children: (build: Build) => ComponentChildren;
}

export function JobDialog({ title, job, onClose, children }: Props) {
  const build = isBuildCurrent.value ? lastGoodBuild.value : undefined;
  const faults = job.faults.length ? job.faults : errors.value;
  return (
    <Dialog title={title} onClose={onClose}>
      {!build && isBuilding.value && <ProgressBar progress={buildProgress.value} otherwise="Making mazes" />}
      {!build && !isBuilding.value && (
        <p>
          The settings have a fault, and the pages in view are from before it. Mend it, or undo it, and then
          try again.
        </p>
      )}
      {faults.map((fault) => (
        <DiagnosticNotice key={fault.message} diagnostic={fault} />
      ))}
      {build && children(build)}
      {job.running && (
        <div class="job-progress">
          <ProgressBar progress={job.running.progress} otherwise="Getting it ready" />
          <Button onClick={job.cancel}>Cancel</Button>
        </div>
      )}
    </Dialog>
  );
}

interface ChoiceProps {
  icon: LucideIcon;
  name: string;
  detail: string;
  onClick: () => void;
}

export function Choice({ icon: Icon, name, detail, onClick }: ChoiceProps) {
  return (
    <button type="button" class="job-choice" onClick={onClick}>
      <Icon size={22} aria-hidden />
      <strong>{name}</strong> <span class="muted">{detail}</span>
    </button>
  );
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
