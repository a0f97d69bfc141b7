// Makes a file that was offered, hands it to the browser, and says so.
import { useState } from "preact/hooks";
import type { Build } from "../project/build";
import { fileNameOf } from "../saving/project-file";
import { saveBlob } from "../ui/blobs";
import type { Offer } from "./files";
import { useJob } from "./job";

export type Save = (build: Build, offer: Offer) => void;

export function useSaving() {
  const job = useJob();
  const [savedName, setSavedName] = useState<string>();
  const save: Save = (build, { suffix, format, make }) => {
    const name = fileNameOf(build.project, suffix, format);
    setSavedName(undefined);
    job.run(make, (blob) => {
      saveBlob(blob, name);
      setSavedName(name);
    });
  };
  const news = (
    <p class="download-news" role="status">
      {savedName && `“${savedName}” is on its way to your downloads.`}
    </p>
  );
  return { job, save, news };
}
