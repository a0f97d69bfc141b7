import type { Diagnostic } from "../engine/types";

/** The message and its hint as sentences, in the page's own terms. */
export function inPlainWords({ message, hint }: Diagnostic): string {
  return hint ? `${message}: ${hint}` : message;
}
