// When the engine cannot tell how to read a list, the answers that the user can give with one click.
// None is ever taken unasked, and the engine reads each one to show what it would give.
import type { Diagnostic, Table } from "../engine/types";
import { QUESTIONS, type ListKind } from "./kinds";
import { readList, type List, type Reading } from "./reading";

export interface Answer {
  label: string;
  detail?: string;
  list: List;
}

export interface Doubt {
  diagnostic: Diagnostic;
  question: string;
  answers: Answer[];
}

const MOST_ANSWERS = 4;

const ENCODINGS = {
  "utf-16": "Unicode text",
  "windows-1252": "Western European",
  "windows-1250": "Central European",
  "windows-1251": "Cyrillic",
  "windows-1254": "Turkish",
  gb18030: "Chinese",
  shift_jis: "Japanese",
};

/** Keeps the first of those that would look the same. */
function distinct(answers: Answer[], look: (answer: Answer) => string): Answer[] {
  return answers.filter((answer, i) => answers.findIndex((other) => look(other) === look(answer)) === i);
}

function headingDoubt(kind: ListKind, list: List, { rows }: Table, diagnostic: Diagnostic): Doubt {
  const index = rows.findIndex(({ line }) => line === diagnostic.line);
  const answer = (label: string, header: number) => ({ label, list: { ...list, header: String(header) } });
  return {
    diagnostic,
    question: `Is “${rows[index]?.cells.join(", ") ?? ""}” a heading or a ${kind.noun}?`,
    answers: [
      answer("A heading", index + 1),
      ...(index > 0
        ? [answer(`A ${kind.noun}, like all above it`, 0), answer(`The first ${kind.noun}`, index)]
        : [answer(`A ${kind.noun}`, 0)]),
    ],
  };
}

function footerDoubt(kind: ListKind, list: List, { rows }: Table, diagnostic: Diagnostic): Doubt {
  const index = rows.findIndex(({ line }) => line === diagnostic.line);
  const answer = (label: string, footer: number) => ({ label, list: { ...list, footer: String(footer) } });
  return {
    diagnostic,
    question: `Is “${rows[index]?.cells.join(", ") ?? ""}” a ${kind.noun}?`,
    answers: [answer("No, the list ends above it", rows.length - index), answer(`Yes, a ${kind.noun}`, 0)],
  };
}

function layoutsOfPupils(columns: string[]): string[][] {
  const replaced = (roles: Record<string, string>) => columns.map((role) => roles[role] ?? role);
  const isName = (role: string) => /name|first|last/.test(role);
  const alone = (column: number) =>
    columns.map((role, i) => (i === column ? "name" : isName(role) ? "skip" : role));
  return [
    columns,
    replaced({ first: "last", last: "first" }),
    replaced({ level: "skip" }),
    ...columns.flatMap((role, column) => (isName(role) ? [alone(column)] : [])),
  ];
}

function layoutsOfQuestions(columns: string[]): string[][] {
  const filled = (start: string[], role: string, end: string[] = []) => [
    ...start,
    ...columns.slice(start.length + end.length).map(() => role),
    ...end,
  ];
  return [
    columns,
    columns.map((role) => (role === "answer" ? "letter" : role)),
    filled(["question"], "option", ["letter"]),
    filled(["question", "letter"], "option"),
    filled(["skip", "question", "answer"], "wrong"),
    filled(["question", "answer"], "wrong"),
  ];
}

async function columnAnswers(
  kind: ListKind,
  list: List,
  table: Table,
  signal: AbortSignal,
): Promise<Answer[]> {
  const layouts = (kind === QUESTIONS ? layoutsOfQuestions : layoutsOfPupils)(table.columns);
  const tried = [...new Set(layouts.map((roles) => roles.join(",")))];
  const readings = await Promise.all(tried.map((columns) => readList(kind, { ...list, columns }, signal)));
  return readings.flatMap(({ list, table, isSound }) => {
    const first = table?.rows.find(({ use }) => use === "used");
    if (!isSound || !table || !first) return [];
    const level = first.cells[table.columns.indexOf("level")];
    const label = [first.text, first.answer, level && `a maze of level ${level}`].filter(Boolean).join(" → ");
    return [{ label, detail: table.columns.map((role) => kind.roles[role]).join(" · "), list }];
  });
}

/** Each shows a row that has letters outside ASCII, since only those tell the encodings apart. */
async function encodingAnswers(kind: ListKind, list: List, signal: AbortSignal): Promise<Answer[]> {
  const answers = Object.entries(ENCODINGS).map(async ([encoding, detail]) => {
    const reading = await readList(kind, { ...list, encoding }, signal);
    const cells = reading.table?.rows.flatMap((row) => row.cells) ?? [];
    const label = cells.find((cell) => /\P{ASCII}/u.test(cell)) ?? cells[0];
    // UTF-16 without its byte order mark is rare, and almost any bytes would pass for it.
    const lacksMark = encoding === "utf-16" && !(await hasByteOrderMark(list.blob));
    return label && !lacksMark ? [{ label, detail, list: reading.list }] : [];
  });
  return distinct((await Promise.all(answers)).flat(), ({ label }) => label);
}

async function hasByteOrderMark(blob: Blob): Promise<boolean> {
  const [first = 0, second = 0] = new Uint8Array(await blob.slice(0, 2).arrayBuffer());
  return first >= 0xfe && second >= 0xfe;
}

export async function doubtOf(
  kind: ListKind,
  reading: Reading,
  signal: AbortSignal,
): Promise<Doubt | undefined> {
  const { list, table, diagnostics } = reading;
  const diagnostic = diagnostics.find(({ severity }) => severity === "error");
  if (!diagnostic) return undefined;
  if (diagnostic.hint?.includes("roster-encoding")) {
    const answers = await encodingAnswers(kind, list, signal);
    const question = "This file does not say how its letters are stored. Which of these looks right?";
    return answers.length ? { diagnostic, question, answers } : undefined;
  }
  if (!table || !diagnostic.key || !diagnostic.message.startsWith("cannot tell")) return undefined;
  if (diagnostic.key === kind.layoutKeys.header) return headingDoubt(kind, list, table, diagnostic);
  if (diagnostic.key === kind.layoutKeys.footer) return footerDoubt(kind, list, table, diagnostic);
  if (diagnostic.key !== kind.layoutKeys.columns) return undefined;
  const answers = (await columnAnswers(kind, list, table, signal)).slice(0, MOST_ANSWERS);
  const request = answers.length ? "Pick the right reading, or say" : "Say";
  return {
    diagnostic,
    question: `Mazepress ${diagnostic.message}. ${request} below what each column holds.`,
    answers,
  };
}
