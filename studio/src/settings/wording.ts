// What the page calls the engine's keys and choices. One that is not here goes by its own name and help.
import type { Key } from "../engine/types";

/** A label, and help where the engine's speaks of the config or needs no saying. */
const KEY_WORDS: Record<string, [label: string, help?: string]> = {
  puzzle: ["Kind of puzzle", "On paper, each is printed with its rule."],
  floors: ["How many floors", "From 2 to 4. Left empty, it suits the difficulty."],
  algorithm: ["Kind of paths", "Each way of carving a maze gives it a character of its own."],
  size: [
    "Size in cells",
    "Columns by rows, such as 30x40, or a number of rings. Left empty, it suits the difficulty and the page.",
  ],
  forks: ["Wrong turns", "From 0, a single winding road, to 3."],
  difficulty: ["How hard", ""],
  id: ["Maze ID", "Brings back the maze that has this ID printed under it."],
  count: ["How many mazes", ""],
  seed: ["Shuffle number", "The same number always gives the same mazes. Change it for a fresh set."],
  reroll: ["Replaced mazes", "The numbers of those that “New maze” has replaced, with commas between."],
  keep: ["Kept mazes", "The number and ID of each that “Keep” holds while the others change."],
  section: ["Section heading", "Without one, these mazes go on from those before."],
  heading: ["Heading of each maze"],
  grid: ["Cells", ""],
  shape: ["Shape", ""],
  "shape-text": ["Letters as the shape"],
  picture: ["Hidden picture", "Solving the maze draws this picture."],
  braid: ["Loops"],
  weave: ["Bridges"],
  pillars: ["Pillars"],
  ends: ["Start and finish", ""],
  start: ["Start cell", "Its column and row, counted from 1, such as 3,4."],
  finish: ["Finish cell", "Its column and row, counted from 1, such as 3,4."],
  "hunt-scan": ["Hunting order"],
  "hunt-rate": ["Hunting rate"],
  "eller-order": ["Eller’s order"],
  "eller-join": ["Eller’s joins"],
  "eller-descend": ["Eller’s descents"],
  "growing-mix": ["Growing tree’s mix"],
  style: ["Walls", ""],
  markers: ["Start and finish marks", ""],
  photo: [
    "Photo in the walls",
    "From a step away, the maze is this picture. A close-up on square cells works best.",
  ],
  "start-image": ["Picture at the start", ""],
  "finish-image": ["Picture at the finish", ""],
  "wall-width": ["Wall thickness", "Such as 1mm. Left empty, it suits the cells."],
  "cell-size": ["Cell width", "Such as 8mm. Left empty, the maze fills its frame."],
  width: ["Width of the maze", "When finished, with any frame or backing, such as 95mm or 4in."],
  "least-corridor": [
    "Narrowest path",
    "A chosen size keeps paths this wide. It is 2mm, or 6mm in large print.",
  ],
  "wall-color": ["Wall colour", ""],
  "solution-color": ["Answer colour", ""],
  lesson: ["Topic", ""],
  step: [
    "Number to practise",
    "Such as 7, for the seven times table or counting in sevens; -7 counts down. Left empty, it suits the age.",
  ],
  from: ["Count from", ""],
  to: ["Count to", ""],
  number: ["The number", "Such as 24 for factors, or 3/4 for equal values."],
  text: [
    "Letters or message",
    "The letter to find, as b, Bb or sh; the message; or what is being sorted, as nouns.",
  ],
  words: [
    "Words to follow",
    "With commas between, and in order for a trail. A picture is written as picture:cow.",
  ],
  decoys: ["Decoy words", "The words to avoid, with commas between."],
  currency: ["Currency", ""],
  questions: ["Questions", ""],
  "question-columns": ["Columns of the questions"],
  "question-header": ["Lines above the questions", ""],
  range: [
    "Range of numbers",
    "Such as 2..12, for 2 to 12. It holds a sum’s numbers and total, or a product’s factors.",
  ],
  instruction: ["Instruction"],
  laser: ["What to make", ""],
  operation: ["Cut, score or engrave"],
  kerf: ["Kerf", "The beam’s whole width, such as 0.2mm. Cuts move outward by half of it."],
  thickness: ["Material thickness", ""],
  ball: ["Ball diameter", "The maze is sized for it to roll everywhere."],
  sheet: ["Material size", "Width by height, such as 600x400mm or a4. The pieces are laid out on it."],
  frame: ["Frame", "A border that holds cut walls together."],
  backing: ["Backing plate", "A plate that is cut out round a marked maze."],
  hanger: ["Hanging hole", "In the frame or the backing plate."],
  name: [
    "Whose piece it is",
    "Stands for {name} and {first-name} in the title, where there is no class list.",
  ],
  "title-size": ["Height of the lettering", "Of its capitals, such as 6mm. Left empty, it suits the maze."],
  "title-place": ["Place of the name or title", ""],
  lettering: ["Lettering", "Single strokes are much quicker to make."],
  "mark-ends": ["Mark the start and the goal", ""],
  "mark-size": ["Size of those marks", "Such as 8mm. Left empty, it suits the maze."],
  "ball-holes": ["A way in and out for the ball", "Through the lid at the start, and the base at the goal."],
  bit: ["Router bit", "Its diameter, such as 6mm or 1/4in."],
  "groove-width": ["Groove width", "Left empty, it suits the bit, the ball or a finger."],
  tabs: ["Tabs", "They hold the board while it is cut out."],
  "stroke-width": ["Line width", "Such as 0.3mm for a pen. Lines for a laser are 0.025mm."],
  relief: ["Walls or grooves", ""],
  "wall-height": [
    "Wall height",
    "Or the grooves’ depth, such as 5mm. Left empty, it suits the paths or the ball.",
  ],
  "base-height": ["Thickness of the base", ""],
  cutter: ["Your machine or its program", ""],
  "cut-color": ["Colour of cuts", "Usually red."],
  "score-color": ["Colour of scoring", "Usually blue."],
  "engrave-color": ["Colour of engraving", "Usually black."],
  "title-color": ["Colour of the title", "Usually yellow."],
  "dxf-version": ["DXF version"],
  edition: ["Edition"],
  mazes: ["Sections"],
  avoid: ["Mazes to leave out", "Their IDs, with commas between."],
  rows: [
    "A maze for each row",
    "A spreadsheet whose headings are settings, such as heading, shape and difficulty.",
  ],
  "same-mazes-as": [
    "The mazes of an earlier book",
    "Its manifest.json, from the ZIP. They stay through any change of page or design.",
  ],
  "page-before": ["Pages before these mazes", ""],
  formal: ["Formal address"],
  "black-ink": ["Black ink only", "Pictures become lines to colour in."],
  "color-profile": ["Colour profile", "The press’s ICC profile. Only the command line can use one."],
  title: ["Title", ""],
  subtitle: ["Subtitle", ""],
  author: ["Author", ""],
  language: ["Language"],
  labels: ["Your own wording", "Replaces any printed word, one to a line, as in “start: Go”."],
  font: ["Font", "In place of the design’s own fonts."],
  theme: ["Theme", "Sets each maze in a scene, with characters and a story."],
  template: ["Design", ""],
  page: ["Paper size", ""],
  orientation: ["Upright or wide", ""],
  "per-page": ["Mazes on a page", ""],
  answers: ["Answers", ""],
  "answers-per-page": ["Answers on a page", "There are fewer where they would be too small to read."],
  dividers: ["Section pages"],
  "front-matter": ["Pages before the mazes", ""],
  "back-matter": ["Pages at the end", ""],
  isbn: ["ISBN"],
  year: ["Copyright year", "Left empty, it is this year."],
  printer: ["Where it is printed", ""],
  "paper-stock": ["Paper stock", "The paper that your printing service will use."],
  bleed: ["Bleed"],
  margin: ["Margins", "The top, bottom and outer margins, such as 15mm or 0.5in."],
  gutter: ["Margin at the spine", "Such as 20mm or 0.75in."],
  duplex: ["Facing pages"],
  "single-sided": ["Blank backs"],
  booklet: ["Folded booklet"],
  flip: ["Turning edge"],
  cover: ["Make a cover", "The front, the spine and the back."],
  "cover-design": ["Cover design", "“Scene” needs a theme."],
  "cover-color": ["Cover colour", ""],
  "cover-accent": ["Second cover colour", "For the band and the badges."],
  "cover-picture": ["Character on the cover", "A picture that stands in front of the cover’s maze."],
  volume: ["Number in a series", "Shown on a badge and on the spine."],
  ages: ["Ages", "Shown on a badge, as 4-8."],
  blurb: ["Text on the back cover", ""],
  "cover-art": ["Front cover picture", "If it is wide enough, it fills the whole cover."],
  "back-art": ["Back cover picture", ""],
  "cover-text": ["Words over your cover picture", "Sets the title and the back’s text over your own art."],
  "spine-width": ["Spine width", "Such as 8mm. Left empty, it is worked out from the pages."],
  roster: ["Class list", ""],
  "roster-encoding": ["Encoding of lists"],
  "roster-columns": ["Columns of the class list"],
  "roster-header": ["Lines above the pupils", ""],
  "roster-footer": ["Lines below the pupils", ""],
  day: ["Day", "Printed at the top of the sheet, as Monday."],
  "quick-key": ["Quick key", "The route spells a code. One page lists everyone’s, to mark at a glance."],
  "same-maze": ["The same maze for all", "Pupils of one level get the same puzzle."],
  order: ["Order of the sheets", ""],
  pupil: ["Only this pupil", "A name from the class list, to reprint that pupil’s sheets alone."],
  outputs: ["Kinds of file", "What a download of everything holds."],
  dpi: ["PNG resolution", "In dots to the inch."],
  "text-as-outlines": ["Text as outlines"],
};

const MATTER_WORDS = { title: "Title page", "belongs-to": "This book belongs to", blank: "Blank page" };

const CHOICE_WORDS: Record<string, Record<string, string>> = {
  difficulty: { none: "Any" },
  grid: {
    square: "Squares",
    hex: "Hexagons",
    triangle: "Triangles",
    circle: "Rings",
    octagon: "Octagons",
    brick: "Bricks",
    pentagon: "Pentagons",
    voronoi: "Pebbles",
    block: "Blocks",
  },
  shape: { none: "Plain" },
  algorithm: { "aldous-broder": "Aldous–Broder", "true-prim": "True Prim" },
  ends: {
    "top-bottom": "Top to bottom",
    "bottom-top": "Bottom to top",
    "left-right": "Left to right",
    "right-left": "Right to left",
    corners: "Opposite corners",
    farthest: "As far apart as can be",
    center: "Finish in the centre",
  },
  lesson: {
    none: "Plain maze",
    multiples: "Multiples",
    letter: "Find a letter",
    words: "Words in order",
    message: "Secret message",
    odd: "Odd numbers",
    even: "Even numbers",
    questions: "A mix, or your own",
  },
  questions: {
    add: "Adding",
    subtract: "Taking away",
    multiply: "Times tables",
    divide: "Dividing",
    percents: "Percents",
    "order-of-operations": "Order of operations",
    time: "Telling the time",
    mixed: "All four operations",
  },
  currency: { local: "The language’s own" },
  order: { pupil: "Each pupil’s together", day: "Each day’s together" },
  "title-place": { auto: "Automatic", rim: "Along the rim", "rim-top": "Along the top of the rim" },
  lettering: { auto: "Automatic", filled: "Filled, to engrave", "single-stroke": "Single strokes" },
  relief: { auto: "Automatic", walls: "Walls on a base", grooves: "Grooves in a board" },
  laser: {
    none: "Nothing to cut",
    lines: "Walls as single lines",
    outlines: "Walls as outlines",
    passages: "The paths",
    kit: "A marble maze kit",
    test: "A test piece",
  },
  operation: { auto: "Automatic" },
  cutter: { generic: "Any laser", lightburn: "LightBurn", plotter: "A pen plotter", openscad: "OpenSCAD" },
  language: {
    de: "Deutsch",
    en: "English",
    es: "Español",
    fr: "Français",
    pt: "Português",
    ru: "Русский",
    vi: "Tiếng Việt",
    "zh-cn": "中文",
  },
  page: { letter: "US Letter", legal: "US Legal", trade: "6 × 9 in" },
  orientation: { "as-given": "As the paper size says", portrait: "Upright", landscape: "Wide" },
  answers: {
    end: "At the end",
    "next-page": "After each maze",
    separate: "In a file of their own",
    none: "No answers",
  },
  "front-matter": MATTER_WORDS,
  "back-matter": MATTER_WORDS,
  printer: {
    home: "At home or school",
    screen: "On a screen",
    kdp: "Amazon KDP",
    ingramspark: "IngramSpark",
  },
  outputs: {
    pdf: "PDF",
    svg: "SVG",
    png: "PNG",
    json: "JSON",
    txt: "Text",
    gif: "GIF",
    dxf: "DXF",
    stl: "STL",
    "cut-pdf": "Cut files as PDF",
    pages: "Pages as PNG",
    preview: "Shop pictures",
  },
};

const TOPIC_WORDS: Record<string, string> = {
  Algorithms: "Fine points of carving",
  Book: "Book and pages",
  Files: "Downloads",
};

/** A table's own row, though the name may be a user's word such as "constructor". */
export function rowOf<Row>(table: Record<string, Row> | undefined, name: string): Row | undefined {
  return table && Object.hasOwn(table, name) ? table[name] : undefined;
}

function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function asSentence(text: string): string {
  return capitalised(/[.?!]$/.test(text) ? text : `${text}.`);
}

export function keyLabel(name: string): string {
  return rowOf(KEY_WORDS, name)?.[0] ?? capitalised(name.replaceAll("-", " "));
}

export function keyHelp({ name, help }: Key): string {
  return rowOf(KEY_WORDS, name)?.[1] ?? asSentence(help);
}

export function choiceLabel(key: string, choice: string): string {
  return rowOf(rowOf(CHOICE_WORDS, key), choice) ?? capitalised(choice.replaceAll("-", " "));
}

export function topicLabel(topic: string): string {
  return rowOf(TOPIC_WORDS, topic) ?? topic;
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
