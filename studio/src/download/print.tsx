import { KeyRound, Printer } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import type { Decoded } from "../preview/pictures";
import { sheetsInView, view as viewInHand, views } from "../preview/place";
import type { View } from "../preview/views";
import type { Build } from "../project/build";
import { Notice } from "../ui/notice";
import { offerOfFile } from "./files";
import type { Job } from "./job";
import { Choice, counted, JobDialog } from "./job-dialog";
import { drawAll, layOnPaper } from "./paper";
import { useSaving, type Save } from "./saving";

const QUICK_KEY = "quick-key.pdf";

function PrintChoices({ build, job, save }: { build: Build; job: Job; save: Save }) {
  const [pictures, setPictures] = useState<Decoded[]>();
  const printView = ({ sheets }: Pick<View, "sheets">) =>
    job.run(drawAll(build.project, sheets), setPictures);
  const inView = sheetsInView.value;
  const { isBooklet, pageCounts, mazes, files } = build.summary;
  const holdsAnswers = pageCounts.answers === 0 && mazes.some(({ answerPage }) => answerPage > 0);

  // They stay until the dialog closes, since a phone reads them after print() has returned.
  useEffect(() => {
    if (!pictures) return undefined;
    const takeAway = layOnPaper(pictures);
    print();
    return takeAway;
  }, [pictures]);
  useEffect(() => {
    const [only, ...others] = views.peek();
    if (only?.sheets.length === 1 && others.length === 0 && !isBooklet) printView(only);
  }, []);

  return (
    <>
      {isBooklet && (
        <Notice isWarning>
          This prints the pages one to a sheet. For a booklet to fold, download the PDF and print that.
        </Notice>
      )}
      <div class="job-choices">
        {views.value.map((view, index) => (
          <Choice
            key={view.name}
            icon={Printer}
            name={index === 0 && holdsAnswers ? "Puzzles and answers" : view.name}
            detail={counted(view.sheets.length, "page")}
            onClick={() => printView(view)}
          />
        ))}
        {files.includes(QUICK_KEY) && (
          <Choice
            icon={KeyRound}
            name="The quick key"
            detail="Everyone’s codes, as a PDF to open and print"
            onClick={() => save(build, offerOfFile(build, QUICK_KEY, "quick-key"))}
          />
        )}
        {viewInHand.value && viewInHand.value.sheets.length > inView.length && (
          <Choice
            icon={Printer}
            name="Only what is in view"
            detail={inView.map(({ name }) => name).join(" and ")}
            onClick={() => printView({ sheets: inView })}
          />
        )}
      </div>
      <p class="muted">
        For the true size, leave the printer's scale at 100%. For a print shop, download the PDF.
      </p>
    </>
  );
}

export function Printing({ onClose }: { onClose: () => void }) {
  const { job, save, news } = useSaving();
  return (
    <JobDialog title="Print" job={job} onClose={onClose}>
      {(build) => (
        <>
          <PrintChoices build={build} job={job} save={save} />
          {news}
        </>
      )}
    </JobDialog>
  );
}
