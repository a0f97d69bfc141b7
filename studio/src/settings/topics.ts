// A topic is a lesson, or one kind of `questions`. A teacher need not know which.
import { valueOf, type Value } from "../project/config";
import { findChoice, findKey } from "./keys";
import { choiceLabel, rowOf } from "./wording";

export interface Topic {
  /** The key that has it as a choice. */
  key: "lesson" | "questions";
  name: string;
}

/** What each age meets first. The others are behind “Show all”. */
const FIRST_TOPICS: Record<string, string> = {
  preschool: "none letter counting alphabet sorting add subtract message odd even",
  beginner: "none add subtract counting letter alphabet sorting odd time money",
  easy: "none add subtract multiply divide fractions time money multiples message",
  medium: "none multiply divide fractions decimals rounding time multiples factors equal-values",
  hard: "none fractions decimals percents negatives order-of-operations equations factors primes equal-values",
  expert:
    "none fractions decimals percents negatives order-of-operations powers equations primes equal-values",
};

/** The topics of questions stand after the plain maze, and before the other lessons. */
export function allTopics(): Topic[] {
  const topicsOf = (key: Topic["key"]) => findKey(key)?.choices.map(({ name }) => ({ key, name })) ?? [];
  const lessons = topicsOf("lesson");
  return [...lessons.slice(0, 1), ...topicsOf("questions"), ...lessons.slice(1)];
}

export function firstTopicsAt(difficulty: Value | undefined): string[] {
  const level = typeof difficulty === "string" ? difficulty : "";
  return (rowOf(FIRST_TOPICS, level) ?? FIRST_TOPICS.easy ?? "").split(" ");
}

/** A list of topics or a file is no one topic, and nor is the default. */
export function questionTopicAt(entry: number | undefined): string | undefined {
  const key = findKey("questions");
  const value = valueOf({ key: "questions", entry }) ?? valueOf({ key: "questions" });
  return key && typeof value === "string" ? findChoice(key, value)?.name : undefined;
}

export function topicName({ key, name }: Topic): string {
  return choiceLabel(key, name);
}
