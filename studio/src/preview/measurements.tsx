// The figures that a maker checks before using up material.
import type { Cut, CutSheet, Solid } from "../engine/types";

/** One whose amount is 0 does not apply. */
type Figure = [name: string, amount: number, text: string];

function inMillimetres(...lengths: number[]): string {
  return `${lengths.map((length) => Number(length.toFixed(1))).join(" × ")} mm`;
}

export function inMetres(length: number): string {
  return `${(length / 1000).toFixed(2)} m`;
}

const width = (name: string, amount: number): Figure => [name, amount, inMillimetres(amount)];
const travel = (name: string, amount: number): Figure => [name, amount, inMetres(amount)];
const count = (name: string, amount: number): Figure => [name, amount, String(amount)];

function Figures({ figures }: { figures: Figure[] }) {
  return (
    <dl class="maze-measurements">
      {figures
        .filter(([, amount]) => amount > 0)
        .map(([name, , text]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{text}</dd>
          </div>
        ))}
    </dl>
  );
}

export function CutMeasurements({ cut }: { cut: Cut }) {
  const figures: Figure[] = [
    ["Size", cut.width, inMillimetres(cut.width, cut.height)],
    travel("Cut length", cut.cutLength),
    travel("Marked length", cut.markedLength),
    width("Thinnest wall", cut.narrowestWall),
    width(cut.bit ? "Narrowest groove" : "Narrowest gap", cut.narrowestGap),
    width("Bit", cut.bit),
    count("Tabs", cut.tabs),
    count("Layers of walls", cut.wallLayers),
    count("Pieces", cut.pieces),
  ];
  return <Figures figures={figures} />;
}

export function SolidMeasurements({ solid }: { solid: Solid }) {
  const figures: Figure[] = [
    ["Printed", solid.width, inMillimetres(solid.width, solid.depth, solid.height)],
    ["Volume, if solid", solid.volume, `${solid.volume.toFixed(1)} cm³`],
    width("Thinnest wall", solid.narrowestWall),
    width("Narrowest gap", solid.narrowestGap),
  ];
  return <Figures figures={figures} />;
}

export function SheetMeasurements({ sheet }: { sheet: CutSheet }) {
  const figures: Figure[] = [
    ["Material", sheet.width, inMillimetres(sheet.width, sheet.height)],
    count("Parts", sheet.parts),
    ["Share used", sheet.used, `${Math.round(sheet.used * 100)}%`],
  ];
  return <Figures figures={figures} />;
}
