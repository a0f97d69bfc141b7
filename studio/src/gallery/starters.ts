// What the start screen offers. scripts/pictures.ts reads this too, to draw each one's pictures.
import type { Paper } from "./paper";

/** One of the files that a starter builds. */
export type Picture =
  | { look: "page"; file: string; maze?: number; isAnswer?: boolean }
  | { look: "cover" }
  | { look: "piece" | "sheet" | "thing"; file: string };

export interface Starter {
  /** Of its config in starters/. */
  name: string;
  label: string;
  description: string;
  /** Others in starters/ that the config names. */
  files?: string[];
  /** From the front to the back. */
  pictures: Picture[];
  /** Whether they need more than a few colours. */
  isColorful?: boolean;
  /** Of its PNGs, if the thing is much larger than a coaster. */
  dpi?: number;
}

export function pictureName({ name }: Starter, paper: Paper, index: number): string {
  return `${name}-${paper}-${index}`;
}

const COVER: Picture = { look: "cover" };
const pageOf = (maze: number): Picture => ({ look: "page", file: "book.pdf", maze });
const answerIn = (file: string): Picture => ({ look: "page", file, maze: 1, isAnswer: true });
const piece = (file: string): Picture => ({ look: "piece", file });
/** One that is not round, and so cannot be cut out of its white ground. */
const thing = (file: string): Picture => ({ look: "thing", file });

export const SHELVES: { heading: string; starters: Starter[] }[] = [
  {
    heading: "To print and publish",
    starters: [
      {
        name: "one-maze",
        label: "One maze",
        description: "A page to print now, with its answer. Any shape, or your own photo.",
        pictures: [pageOf(1), answerIn("book.pdf")],
      },
      {
        name: "kids-book",
        label: "A children’s book",
        description: "Thirty illustrated mazes for ages 5 to 8, in one of twelve themes, with a cover.",
        pictures: [COVER, pageOf(9)],
        isColorful: true,
      },
      {
        name: "adult-book",
        label: "A book for adults",
        description: "Sixty mazes from easy to expert, with contents, answers and a cover.",
        pictures: [COVER, pageOf(19)],
      },
      {
        name: "large-print-book",
        label: "A large-print book",
        description: "Forty-eight mazes with bold walls, wide paths and big type.",
        pictures: [COVER, pageOf(19)],
      },
    ],
  },
  {
    heading: "For the classroom",
    starters: [
      {
        name: "topic",
        label: "Practice for your class",
        description: "Pick an age and a topic, paste your class, and print. From first letters to equations.",
        pictures: [pageOf(1), answerIn("answers.pdf")],
      },
      {
        name: "week",
        label: "A whole week",
        description: "Five days of sheets for each pupil, and one page to mark them all by.",
        files: ["names.csv"],
        pictures: [pageOf(3), pageOf(2), { look: "page", file: "quick-key.pdf" }],
      },
      {
        name: "worksheet",
        label: "A worksheet",
        description: "All in black for the photocopier, with a line for the name.",
        pictures: [pageOf(1), answerIn("answers.pdf")],
      },
      {
        name: "class-set",
        label: "A class set",
        description: "Each pupil gets a maze with their name on it. These pupils are made up.",
        files: ["class.csv"],
        pictures: [pageOf(1), pageOf(2), pageOf(3)],
      },
      {
        name: "times-table",
        label: "A lesson",
        description: "Step only on multiples of 7. Or count, spell, or find a message.",
        pictures: [pageOf(1), answerIn("answers.pdf")],
      },
      {
        name: "quiz",
        label: "Your own questions",
        description: "Each right answer leads to the next question. Paste in any subject.",
        files: ["questions.csv"],
        pictures: [pageOf(1), answerIn("answers.pdf")],
      },
    ],
  },
  {
    heading: "To cut, plot and 3D print",
    starters: [
      {
        name: "tags",
        label: "Name tags",
        description: "Paste a class. Each pupil gets a tag with a maze of their own, all on one sheet.",
        files: ["names.csv"],
        pictures: [thing("mazes/001.png"), thing("mazes/003.png")],
        dpi: 120,
      },
      {
        name: "coasters",
        label: "Coasters",
        description: "Four round mazes to engrave and cut out, as SVG and DXF at true size.",
        pictures: [piece("mazes/001.png"), piece("mazes/002.png"), piece("mazes/003.png")],
      },
      {
        name: "marble-maze",
        label: "A marble maze",
        description: "The base, walls and lid for a laser cutter, and a page of instructions.",
        pictures: [piece("mazes/001.png"), { look: "page", file: "kit/assembly.pdf" }],
      },
      {
        name: "printed-maze",
        label: "A 3D-printed maze",
        description: "Walls on a base, sized for your marble and with a name in relief, as an STL.",
        pictures: [thing("mazes/001.png")],
        dpi: 60,
        isColorful: true,
      },
      {
        name: "finger-labyrinth",
        label: "A finger labyrinth",
        description: "Grooves that your router’s bit can cut, in a board held by tabs.",
        pictures: [thing("mazes/001.png")],
        dpi: 42,
      },
      {
        name: "plot",
        label: "A plotted maze",
        description: "For a pen plotter: few strokes, and a layer for each pen.",
        pictures: [
          { look: "sheet", file: "mazes/001.png" },
          { look: "sheet", file: "mazes/001-solution.png" },
        ],
        dpi: 42,
      },
    ],
  },
];
