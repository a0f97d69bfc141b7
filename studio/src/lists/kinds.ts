// The two kinds of list: the keys that say how each is read, and the page's words for it.

export interface ListKind {
  key: "roster" | "questions";
  /** By the member of the engine's TableOptions that each key stands for. */
  layoutKeys: { columns: string; header: string; footer?: string };
  /** A link holds the file's name, so the user's own is not kept: it might name a pupil or a school. */
  fileStem: string;
  title: string;
  /** As in "Add a class list". */
  some: string;
  noun: string;
  advice: string;
  example: string;
  privacy: string;
  /** What a column may hold, by the engine's word for it. */
  roles: Record<string, string>;
}

export const CLASS_LIST: ListKind = {
  key: "roster",
  layoutKeys: { columns: "roster-columns", header: "roster-header", footer: "roster-footer" },
  fileStem: "class",
  title: "Class list",
  some: "a class list",
  noun: "pupil",
  advice: "One pupil on each line. Columns headed Level and Large print are optional.",
  example: "Ada Example\nBao Sample\nChloé Specimen",
  privacy: "The names stay on this device. A link never holds them.",
  roles: {
    name: "Whole name",
    first: "First name",
    last: "Surname",
    "last-first": "Name, surname first",
    level: "Level",
    "large-print": "Large print",
    skip: "Not used",
  },
};

export const QUESTIONS: ListKind = {
  key: "questions",
  layoutKeys: { columns: "question-columns", header: "question-header" },
  fileStem: "questions",
  title: "Questions",
  some: "your own questions",
  noun: "question",
  advice: "On each line a question, its answer and any wrong answers, with commas between.",
  example: "France, Paris, Lyon, Nice\nItaly, Rome, Milan, Turin\nPeru, Lima, Cusco, Piura",
  privacy: "The questions stay on this device, unless you share the project.",
  roles: {
    question: "Question",
    answer: "Right answer",
    wrong: "Wrong answer",
    option: "Option",
    letter: "Right letter",
    skip: "Not used",
  },
};

export function kindOf(key: string): ListKind {
  return key === QUESTIONS.key ? QUESTIONS : CLASS_LIST;
}
