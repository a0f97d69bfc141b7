import type { Progress } from "../engine/types";

/** `otherwise` names the work until the engine has told how far it is. */
export function ProgressBar({ progress, otherwise }: { progress: Progress | undefined; otherwise: string }) {
  const counted = progress && progress.total > 1 ? progress : undefined;
  return (
    <label class="progress">
      {counted ? `${counted.stage}: ${counted.done} of ${counted.total}` : `${otherwise}…`}
      {counted ? <progress key="counted" value={counted.done} max={counted.total} /> : <progress />}
    </label>
  );
}
