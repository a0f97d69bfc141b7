import { Box, FileArchive, FileImage, FileText } from "lucide-preact";
import { useMemo, useState } from "preact/hooks";
import type { Volume } from "../engine/types";
import type { Build } from "../project/build";
import { Button } from "../ui/button";
import { offerOfAll, offerOfFile, singlesOf, singlesOfSheets, type Single } from "./files";
import { Choice, counted, JobDialog } from "./job-dialog";
import { useSaving, type Save } from "./saving";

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

function Rows({ build, singles, save }: { build: Build; singles: Single[]; save: Save }) {
  return (
    <>
      {singles.map((single) => (
        <div key={single.name} class="download-single">
          <strong>{single.name}</strong>
          <Formats build={build} single={single} save={save} />
        </div>
      ))}
    </>
  );
}

function WholeFiles({ build, save }: { build: Build; save: Save }) {
  const { files, pageCounts, isBooklet } = build.summary;
  const pages = (volume: Volume) =>
    counted(pageCounts[volume], "page") + (isBooklet && volume === "book" ? ", to fold" : "");
  const [model, ...otherModels] = files.filter((file) => file.endsWith(".stl"));
  return (
    <div class="job-choices">
      {model && otherModels.length === 0 && (
        <Choice
          icon={Box}
          name="The 3D model"
          detail="STL in millimetres, for your slicer"
          onClick={() => save(build, offerOfFile(build, model, ""))}
        />
      )}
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
          {singles.map(({ name, maze = -1 }, index) => (
            <option key={name} value={index}>
              {[name, build.summary.mazes[maze]?.pupil].filter(Boolean).join(" · ")}
            </option>
          ))}
        </select>
      </label>
      {single && <Formats build={build} single={single} save={save} />}
    </div>
  );
}

function FormatsExplained({ build: { summary } }: { build: Build }) {
  const isForMachine = summary.mazes.some(({ cut, solid }) => cut ?? solid);
  return (
    <p class="muted">
      {isForMachine
        ? "Files for machines are at true size. None has been run on a real machine, so try a small piece first."
        : "An SVG stays sharp at any size, a PNG goes into any document, and a DXF is for a cutter."}
    </p>
  );
}

export function Downloads({ onClose }: { onClose: () => void }) {
  const { job, save, news } = useSaving();
  return (
    <JobDialog title="Download" job={job} onClose={onClose}>
      {(build) => (
        <>
          <Rows build={build} singles={singlesOfSheets(build)} save={save} />
          <WholeFiles build={build} save={save} />
          <SingleFiles build={build} save={save} />
          <FormatsExplained build={build} />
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
          <Rows build={build} singles={singlesOf(build).filter(({ maze }) => maze === index)} save={save} />
          <FormatsExplained build={build} />
          {news}
        </>
      )}
    </JobDialog>
  );
}
