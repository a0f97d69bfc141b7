import { showScreen } from "../app/screen";
import { replaceProject } from "../project/store";

export function Gallery() {
  const start = () => {
    replaceProject({ text: "edition: 2\ntitle: Mazes\nseed: 1\ncount: 4\n", files: {} });
    showScreen("edit");
  };
  return <button onClick={start}>A puzzle book</button>;
}
