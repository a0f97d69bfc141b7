// What the engine tells of itself and of a project. engine/bridge/ writes these, and mazepress.h explains them.

/** A config, and the files that it may name. */
export interface Project {
  readonly text: string;
  readonly files: Readonly<Record<string, Blob>>;
}

/** What the engine calls the config in its diagnostics, and its name in a saved project. */
export const CONFIG_NAME = "project.yaml";

/** A number that is not known is 0. */
export interface Diagnostic {
  severity: "warning" | "error" | "failure";
  message: string;
  hint?: string;
  file?: string;
  line: number;
  column: number;
  length: number;
  key?: string;
  entry: number;
  foundOn?: string;
  page: number;
  morePages: number;
}

/** A call that fails has no value, and a diagnostic that says why. */
export interface Outcome<Value> {
  value?: Value | undefined;
  diagnostics: Diagnostic[];
}

export interface Progress {
  stage: string;
  done: number;
  total: number;
}

export type Volume = "book" | "answers" | "cover";

/** One operation, or one pen. */
export interface Layer {
  name: string;
  bit: number;
  /** As 0xRRGGBB. */
  color: number;
  isFilled: boolean;
  /** In millimetres. */
  length: number;
}

/** In the order of MazepressCutSubject. */
export const CUT_SUBJECTS = ["maze", "sheet", "solid"] as const;

export type CutSubject = (typeof CUT_SUBJECTS)[number];

/** In place of the bits of layers, it asks for the look of the thing itself. */
export const AS_FINISHED = 0;

/** In millimetres. */
export interface Cut {
  width: number;
  height: number;
  cutLength: number;
  markedLength: number;
  narrowestWall: number;
  narrowestGap: number;
  pieces: number;
  wallLayers: number;
  /** 0 unless it is routed. */
  bit: number;
  tabs: number;
  layers: Layer[];
}

/** A piece for a 3D printer, in millimetres and cubic centimetres. */
export interface Solid {
  width: number;
  depth: number;
  height: number;
  volume: number;
  narrowestWall: number;
  narrowestGap: number;
}

/** Material with parts nested on it, in millimetres. */
export interface CutSheet {
  /** The path of its files, without the extension. */
  stem: string;
  width: number;
  height: number;
  /** From 0 to 1. */
  used: number;
  parts: number;
  isForLids: boolean;
  layers: Layer[];
}

export interface Maze {
  id: string;
  score: number;
  level?: string;
  algorithm: string;
  grid: string;
  columns: number;
  rows: number;
  entry: number;
  page: number;
  answerPage: number;
  pupil?: string;
  cut?: Cut;
  solid?: Solid;
}

export interface Summary {
  seed: number;
  isSeedGiven: boolean;
  edition: number;
  isBooklet: boolean;
  mazes: Maze[];
  cutSheets: CutSheet[];
  notes: string[];
  files: string[];
  pageCounts: Record<Volume, number>;
}

/** In points, from the top left. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface Page {
  width: number;
  height: number;
  trim: Box;
  withinMargins: Box;
  isLeftHand: boolean;
  firstMaze: number;
  mazeCount: number;
  showsAnswers: boolean;
  svg: Blob;
}

/** In the order of MazepressCellState. */
export const CELL_STATES = ["untouched", "carved", "waiting", "trail", "scanned", "current"] as const;

/** One step of carving. Cells and their sides are numbered as in the maze's JSON. */
export interface Frame {
  states: Uint8Array;
  openSides: Uint8Array;
}

/** As the keys roster-columns, roster-header and so on would give them. */
export interface TableOptions {
  isQuestions: boolean;
  columns?: string;
  header?: string;
  footer?: string;
  encoding?: string;
}

export interface Row {
  line: number;
  cells: string[];
  use: "unread" | "used" | "heading" | "skipped";
  reason?: string;
  text?: string;
  answer?: string;
}

export interface Table {
  columns: string[];
  rows: Row[];
}

export interface Item {
  name: string;
  spellings?: string;
  description?: string;
  file?: string;
}

export type ValueKind =
  | "text"
  | "switch"
  | "whole"
  | "number"
  | "length"
  | "length-or-switch"
  | "color"
  | "choice"
  | "choices"
  | "list"
  | "yaml";

export interface Key {
  name: string;
  topic: string;
  help: string;
  kind: ValueKind;
  placeholder?: string;
  defaultValue?: string;
  least: number;
  most: number;
  mayBeInEntry: boolean;
  choices: Item[];
}

export interface Catalogue {
  version: string;
  keys: Key[];
  lists: Record<string, Item[]>;
}

/** A diagnostic of the studio's own. */
export function failure(message: string, hint?: string): Diagnostic {
  const nowhere = { line: 0, column: 0, length: 0, entry: 0, page: 0, morePages: 0 };
  return { severity: "failure", message, ...(hint ? { hint } : {}), ...nowhere };
}
