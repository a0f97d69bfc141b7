import { FileArchive, FileImage, FileText } from "lucide-preact";
import { useMemo, useState } from "preact/hooks";
import type { Volume } from "../engine/types";
import type { Build } from "../project/build";
import { fileNameOf } from "../saving/project-file";
import { saveBlob } from "../ui/blobs";
import { Button } from "../ui/button";
import { offerOfAll, offerOfFile, singlesOf, type Offer, type Single } from "./files";
import { useJob } from "./job";
import { Choice, counted, JobDialog } from "./job-dialog";

type Save = (build: Build, offer: Offer) => void;

/** The files that stand for the whole project. With several sizes of page, each has its size in its name. */
const WHOLE_FILES: { path: RegExp; name: string; suffix: string; volume?: Volume; detail?: string }[] = [
  { path: /^(?:book(?:-(.+))?|pupils\/.*)\.pdf$/, name: "The PDF", suffix: "", volume: "book" },
  { path: /^answers(?:-(.+))?\.pdf$/, name: "The answers", suffix: "answers", volume: "answers" },
  { path: /^quick-key\.pdf$/, name: "The quick key", suffix: "quick-key", detail: "PDF of all the codes" },
  {
    path: /^cover(?:-(.+))?\.pdf$/,
    name: "The cover",
    suffix: "cover",
    detail: "PDF of the back, spine and front",
  },
  { path: /^kit\/assembly\.pdf$/, name: "How to build it", suffix: "assembly", detail: "PDF" },
  {
    path: /^cover\.png$/,
    name: "A picture of the front",
    suffix: "front",
    detail: "PNG, for a shop's listing",
  },
  {
    path: /^preview\.png$/,
    name: "A picture of the pages",
    suffix: "preview",
    detail: "PNG, for a shop's listing",
  },
];

function useSaving() {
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

function Formats({ build, single, save }: { build: Build; single: Single; save: Save }) {
  return (
    <div class="download-formats" role="group" aria-label={single.name}>
      {single.offers.map((offer) => (
        <Button key={offer.format} onClick={() => save(build, offer)}>
          {offer.format.toUpperCase()}
        </Button>
      ))}
    </div>
  );
}

function WholeFiles({ build, save }: { build: Build; save: Save }) {
  const { files, pageCounts, isBooklet } = build.summary;
  const pages = (volume: Volume) =>
    counted(pageCounts[volume], "page") + (isBooklet && volume === "book" ? ", to fold" : "");
  return (
    <div class="job-choices">
      {WHOLE_FILES.flatMap(({ path, name, suffix, volume, detail }) =>
        files
          .filter((file) => path.test(file))
          .map((file) => ({ file, size: path.exec(file)?.[1] }))
          .map(({ file, size }) => (
            <Choice
              key={file}
              icon={file.endsWith(".pdf") ? FileText : FileImage}
              name={size ? `${name}, ${size}` : name}
              detail={detail ?? (size ? "PDF" : `PDF, ${pages(volume ?? "book")}`)}
              onClick={() => save(build, offerOfFile(build, file, [suffix, size].join(" ").trim()))}
            />
          )),
      )}
      <Choice
        icon={FileArchive}
        name="Everything"
        detail={`ZIP of ${counted(files.length, "file")}`}
        onClick={() => save(build, offerOfAll(build))}
      />
    </div>
  );
}

function SingleFiles({ build, save }: { build: Build; save: Save }) {
  const singles = useMemo(() => singlesOf(build), [build]);
  const [chosen, setChosen] = useState(0);
  const single = singles[chosen];
  return (
    <div class="download-single">
      <label>
        <strong>A single file</strong>
        <select value={chosen} onChange={({ currentTarget }) => setChosen(currentTarget.selectedIndex)}>
          {singles.map(({ name }, index) => (
            <option key={name} value={index}>
              {name}
            </option>
          ))}
        </select>
      </label>
      {single && <Formats build={build} single={single} save={save} />}
    </div>
  );
}

const FORMATS_EXPLAINED =
  "An SVG stays sharp at any size, a PNG goes into any document, and a DXF is for a cutter.";

export function Downloads({ onClose }: { onClose: () => void }) {
  const { job, save, news } = useSaving();
  return (
    <JobDialog title="Download" job={job} onClose={onClose}>
      {(build) => (
        <>
          <WholeFiles build={build} save={save} />
          <SingleFiles build={build} save={save} />
          <p class="muted">{FORMATS_EXPLAINED}</p>
          {news}
        </>
      )}
    </JobDialog>
  );
}

export function MazeDownloads({ index, onClose }: { index: number; onClose: () => void }) {
  const { job, save, news } = useSaving();
  return (
    <JobDialog title={`Download maze ${index + 1}`} job={job} onClose={onClose}>
      {(build) => (
        <>
          {singlesOf(build)
            .filter(({ maze }) => maze === index)
            .map((single) => (
              <div key={single.name} class="download-single">
                <strong>{single.name}</strong>
                <Formats build={build} single={single} save={save} />
              </div>
            ))}
          <p class="muted">{FORMATS_EXPLAINED}</p>
          {news}
        </>
      )}
    </JobDialog>
  );
}
