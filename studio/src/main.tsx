import "./ui/base.css";
import "./ui/controls.css";

import { render } from "preact";
import { App } from "./app/app";
import { loadCatalogue } from "./engine/catalogue";
import { buildOnEveryChange } from "./project/build";
import { restoreProject } from "./saving/restore";

void loadCatalogue();
buildOnEveryChange();
void restoreProject().then(() => render(<App />, document.getElementById("studio") ?? document.body));
