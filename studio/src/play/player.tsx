// Plays a carving: the picture, and the controls under it.
import { signal } from "@preact/signals";
import { Pause, Play, SkipBack, StepBack, StepForward } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import type { Frame } from "../engine/types";
import { Button } from "../ui/button";
import type { Board } from "./board";
import { CarvingPicture, Legend } from "./carving-picture";

const STEPS_A_SECOND = [1, 2, 4, 8, 15, 30, 60, 200, 1000];
/** After a longer gap, as when the tab was hidden, the carving goes on from where it was. */
const MS_OF_LONGEST_GAP = 250;

/** Is kept from one carving to the next, so that two algorithms can be compared. */
const speedChoice = signal(3);

export interface Carving {
  board: Board;
  frames: Frame[];
  /** Whether a frame may hold several of the algorithm's steps. */
  isAbridged: boolean;
}

export function Player({ carving: { board, frames, isAbridged } }: { carving: Carving }) {
  const [step, setStep] = useState(0);
  const [isPaused, setIsPaused] = useState(() => matchMedia("(prefers-reduced-motion: reduce)").matches);
  const last = frames.length - 1;
  const isPlaying = !isPaused && step < last;
  const speed = STEPS_A_SECOND[speedChoice.value] ?? 1;

  useEffect(() => {
    if (!isPlaying) return undefined;
    let before = performance.now();
    let due = 0;
    let request = requestAnimationFrame(function tick() {
      const now = performance.now();
      due += (Math.min(now - before, MS_OF_LONGEST_GAP) / 1000) * speed;
      before = now;
      const steps = Math.floor(due);
      due -= steps;
      setStep((step) => Math.min(step + steps, last));
      request = requestAnimationFrame(tick);
    });
    return () => cancelAnimationFrame(request);
  }, [isPlaying, speed, last]);

  function pauseAt(place: (step: number) => number): void {
    setIsPaused(true);
    setStep((step) => Math.max(0, Math.min(place(step), last)));
  }

  function playOrPause(): void {
    if (step === last) setStep(0);
    setIsPaused(isPlaying);
  }

  const frame = frames[step];
  if (!frame) return null;
  const place = `${isAbridged ? "Picture" : "Step"} ${(step + 1).toLocaleString()} of ${frames.length.toLocaleString()}`;
  const speedInWords = `${speed} a second`;
  return (
    <>
      <div class="play-sheet watch-sheet">
        <CarvingPicture board={board} frame={frame} label={`The maze so far. ${place}.`} />
        <Legend frames={frames} frame={frame} />
      </div>
      <div class="play-bar watch-bar">
        <div class="play-buttons">
          <Button icon={SkipBack} label="Back to the beginning" onClick={() => pauseAt(() => 0)} />
          <Button icon={StepBack} label="Step back" onClick={() => pauseAt((step) => step - 1)} />
          <Button look="primary" icon={isPlaying ? Pause : Play} onClick={playOrPause}>
            {isPlaying ? "Pause" : "Play"}
          </Button>
          <Button icon={StepForward} label="Step forward" onClick={() => pauseAt((step) => step + 1)} />
        </div>
        <div class="watch-slider watch-scrubber">
          <span role="status" aria-live={isPlaying ? "off" : "polite"}>
            {place}
          </span>
          <input
            type="range"
            aria-label="Step"
            min={1}
            max={frames.length}
            value={step + 1}
            onInput={({ currentTarget: { valueAsNumber } }) => pauseAt(() => valueAsNumber - 1)}
          />
        </div>
        <div class="watch-slider">
          <span aria-hidden>Speed: {speedInWords}</span>
          <input
            type="range"
            aria-label="Speed"
            aria-valuetext={speedInWords}
            max={STEPS_A_SECOND.length - 1}
            value={speedChoice.value}
            onInput={(event) => (speedChoice.value = event.currentTarget.valueAsNumber)}
          />
        </div>
      </div>
    </>
  );
}
