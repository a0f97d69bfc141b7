import type { FunctionComponent } from "preact";
import { AboutButton } from "../about/about";
import { Gallery } from "../gallery/gallery";
import { AnswerScreen } from "../play/answer";
import { SolveScreen } from "../play/solve";
import { WatchScreen } from "../play/watch";
import { project } from "../project/store";
import { SavingFaultDialog } from "../saving/fault";
import logo from "../ui/logo.svg?inline";
import "./app.css";
import { Editor, EditorActions } from "./editor";
import { screen, type ScreenName } from "./screen";

interface Screen {
  name: ScreenName;
  label: string;
  View: FunctionComponent;
  Actions?: FunctionComponent;
  needsProject?: boolean;
}

const START: Screen = { name: "start", label: "Start", View: Gallery };
const SCREENS: Screen[] = [
  START,
  { name: "edit", label: "My project", View: Editor, Actions: EditorActions, needsProject: true },
  { name: "solve", label: "Solve", View: SolveScreen },
  { name: "watch", label: "Watch", View: WatchScreen },
  { name: "answer", label: "Find an answer", View: AnswerScreen },
];

export function App() {
  const screens = SCREENS.filter(({ needsProject }) => !needsProject || project.value);
  const shown = screens.find(({ name }) => name === screen.value) ?? START;
  return (
    <div class="app">
      <header class="app-bar">
        <a class="brand" href="#start">
          <img src={logo} alt="" width="30" height="30" />
          <span>Mazepress</span>
        </a>
        <nav aria-label="Screens">
          {screens.map(({ name, label }) => (
            <a key={name} href={`#${name}`} aria-current={name === shown.name ? "page" : undefined}>
              {label}
            </a>
          ))}
        </nav>
        <div class="app-actions">
          <AboutButton />
          {shown.Actions && <shown.Actions />}
        </div>
      </header>
      <main class="screen">
        <shown.View />
      </main>
      <SavingFaultDialog />
    </div>
  );
}
