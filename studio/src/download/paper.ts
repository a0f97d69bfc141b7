// What the browser prints in place of the studio: the pages as images, each on paper of its own size.
// A PDF in a frame would be simpler, but Firefox and file:// do not let a page print one.
import { backgroundEngine } from "../engine/engine";
import type { Project } from "../engine/types";
import { decode, draw, release, type Decoded } from "../preview/pictures";
import type { Sheet } from "../preview/views";
import type { Work } from "./job";

export function drawAll(project: Project, sheets: Sheet[]): Work<Decoded[]> {
  return async ({ signal, onProgress }) => {
    const pictures: Decoded[] = [];
    for (const { source } of sheets) {
      onProgress?.({ stage: "Setting pages", done: pictures.length, total: sheets.length });
      const drawn = await draw(backgroundEngine, project, source, { signal });
      const { value, diagnostics } = drawn.value ? await decode(drawn.value) : { ...drawn, value: undefined };
      if (value) pictures.push(value);
      if (value && !signal.aborted) continue;
      pictures.forEach(release);
      return { diagnostics };
    }
    return { value: pictures, diagnostics: [] };
  };
}

/** The bleed is left off, since it is there to be cut away. */
function trimmedPage({ image, width, height, trim }: Decoded, rules: CSSStyleSheet): HTMLElement {
  const { left, top, right, bottom } = trim ?? { left: 0, top: 0, right: width, bottom: height };
  const size = { width: `${right - left}pt`, height: `${bottom - top}pt` };
  const paper = `paper-${Math.round(right - left)}-${Math.round(bottom - top)}`;
  if (![...rules.cssRules].some(({ cssText }) => cssText.includes(`${paper} `))) {
    rules.insertRule(`@page ${paper} { size: ${size.width} ${size.height}; margin: 0 }`);
  }
  const page = document.createElement("div");
  Object.assign(page.style, size, { page: paper });
  Object.assign(image.style, {
    width: `${width}pt`,
    height: `${height}pt`,
    left: `${-left}pt`,
    top: `${-top}pt`,
  });
  page.append(image);
  return page;
}

/** Gives the function that takes them away again, and releases them. */
export function layOnPaper(pictures: Decoded[]): () => void {
  const rules = new CSSStyleSheet();
  const pages = document.createElement("div");
  pages.className = "printed-pages";
  for (const picture of pictures) pages.append(trimmedPage(picture, rules));
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, rules];
  document.body.append(pages);
  return () => {
    pages.remove();
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((other) => other !== rules);
    pictures.forEach(release);
  };
}
