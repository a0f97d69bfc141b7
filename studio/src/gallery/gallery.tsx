// The start screen: finished things, shown as their real pages.
import { ArrowRight, ShieldCheck } from "lucide-preact";
import { showScreen } from "../app/screen";
import { valueOf } from "../project/config";
import { project, replaceProject } from "../project/store";
import { OpenButton } from "../saving/buttons";
import { Button } from "../ui/button";
import "./gallery.css";
import { paperOf } from "./paper";
import { starterPictures } from "./starter-pictures";
import { starterProject } from "./starter-project";
import { SHELVES, type Starter } from "./starters";

const paper = paperOf(navigator.language);

function Card({ starter }: { starter: Starter }) {
  const start = () => {
    replaceProject(starterProject(starter, paper));
    showScreen("edit");
  };
  return (
    <li class="starter">
      <div class="starter-pictures">
        {starterPictures(starter, paper).map(({ address, look }) => (
          <img key={address} class={look} loading="lazy" src={address} alt="" />
        ))}
      </div>
      <h3>
        <button type="button" aria-describedby={`about-${starter.name}`} onClick={start}>
          {starter.label}
        </button>
      </h3>
      <p id={`about-${starter.name}`} class="muted">
        {starter.description}
      </p>
    </li>
  );
}

function ProjectInHand() {
  const title = valueOf({ key: "title" });
  return (
    <section class="in-hand" aria-label="Your project">
      <div>
        <strong>You are working on {typeof title === "string" && title ? `“${title}”` : "a project"}.</strong>
        <p class="muted">
          A new one takes its place. Undo brings it back until you close or reload this page, so save it to
          keep it.
        </p>
      </div>
      <Button look="primary" icon={ArrowRight} onClick={() => showScreen("edit")}>
        Go on with it
      </Button>
    </section>
  );
}

export function Gallery() {
  return (
    <div class="gallery">
      <header>
        <div>
          <h1>
            Mazes worth <span>getting lost in</span>
          </h1>
          <p class="gallery-lead">
            Pick one, and it is made afresh with mazes of your own. Print it as it is, or change anything.
          </p>
        </div>
        <div class="gallery-aside">
          <p>
            <ShieldCheck size={20} aria-hidden />
            <span>It all runs on this device. Your work and your pupils’ names never leave it.</span>
          </p>
          <OpenButton />
        </div>
      </header>
      {project.value && <ProjectInHand />}
      {SHELVES.map(({ heading, starters }) => (
        <section key={heading} class="shelf">
          <h2>{heading}</h2>
          <ul>
            {starters.map((starter) => (
              <Card key={starter.name} starter={starter} />
            ))}
          </ul>
        </section>
      ))}
    </div>
  );
}
