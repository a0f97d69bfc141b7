// Beside a cut file: its layers, which can be hidden, and the sheet that it fills.
import type { Layer, Summary } from "../engine/types";
import { choiceLabel } from "../settings/wording";
import { inMetres, SheetMeasurements } from "./measurements";
import { hiddenLayers } from "./place";
import { cutSheetName } from "./views";

function toggle(name: string): void {
  const hidden = hiddenLayers.value;
  hiddenLayers.value = hidden.includes(name) ? hidden.filter((other) => other !== name) : [...hidden, name];
}

export function LayersCard({ layers }: { layers: Layer[] }) {
  return (
    <div class="maze-card layers-card" role="group" aria-label="Layers to show">
      <header>
        <strong>Layers</strong>
        <span class="muted">in order of work</span>
      </header>
      {layers.map(({ name, color, isFilled, length }) => (
        <label key={name}>
          <input type="checkbox" checked={!hiddenLayers.value.includes(name)} onChange={() => toggle(name)} />
          <span
            class="layer-swatch"
            data-filled={isFilled}
            style={{ color: `#${color.toString(16).padStart(6, "0")}` }}
          />
          {choiceLabel("operation", name)} <span class="muted">{inMetres(length)}</span>
        </label>
      ))}
      <p class="muted">Hiding one changes no file.</p>
    </div>
  );
}

export function SheetCard({ summary, index }: { summary: Summary; index: number }) {
  const sheet = summary.cutSheets[index];
  if (!sheet) return null;
  const name = cutSheetName(summary, index);
  return (
    <div class="maze-card" role="group" aria-label={name}>
      <header>
        <strong>{name}</strong>
      </header>
      <SheetMeasurements sheet={sheet} />
      {sheet.isForLids && <p class="muted">Cut it from a clear material.</p>}
    </div>
  );
}
