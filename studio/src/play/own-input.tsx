// An ID holds only a hash of the user's own picture, words or questions, so it may ask for them again.
import { useId } from "preact/hooks";
import type { Diagnostic } from "../engine/types";

const PICTURES = ".png,.jpg,.jpeg,.svg";

interface Field {
  key: string;
  label: string;
  /** The kinds of file that it takes, if it takes a file. */
  accept?: string;
}

export interface Need {
  /** In the engine's message or hint, which alone tell these apart. */
  sign: RegExp;
  what: string;
  /** Any one of them will do. */
  fields: Field[];
}

export interface Given {
  key: string;
  value: string | File;
}

const NEEDS: Need[] = [
  {
    sign: /give it as shape/,
    what: "a picture, a word or a name",
    fields: [
      { key: "shape", label: "The same picture", accept: PICTURES },
      { key: "shape-text", label: "Or the word that the maze fills" },
    ],
  },
  {
    sign: /give it as picture/,
    what: "a picture",
    fields: [{ key: "picture", label: "The same picture", accept: PICTURES }],
  },
  {
    sign: /needs words:/,
    what: "a list of words",
    fields: [{ key: "words", label: "The same words, with commas between" }],
  },
  {
    sign: /needs questions:/,
    what: "a list of questions",
    fields: [{ key: "questions", label: "The same file of questions", accept: ".csv,.tsv,.txt" }],
  },
  {
    sign: /needs text:|needs the very text/,
    what: "a letter, an alphabet or a message",
    fields: [{ key: "text", label: "The same letter, alphabet or message" }],
  },
];

export function needOf({ message, hint = "" }: Diagnostic): Need | undefined {
  return NEEDS.find(({ sign }) => sign.test(`${message} ${hint}`));
}

export function isMismatch({ message }: Diagnostic): boolean {
  return /is not the one that|needs the very text/.test(message);
}

export function OwnInput({ need, onGive }: { need: Need; onGive: (given: Given | undefined) => void }) {
  const id = useId();
  return (
    <div class="answer-need">
      <p role="status">
        The ID is right. This maze was made from {need.what} of your own, which an ID is too short to hold.
      </p>
      {need.fields.map(({ key, label, accept }) => (
        <div key={key} class="play-field">
          <label for={id + key}>{label}</label>
          {accept ? (
            <input
              id={id + key}
              type="file"
              accept={accept}
              onChange={({ currentTarget: { files } }) => onGive(files?.[0] && { key, value: files[0] })}
            />
          ) : (
            <input
              id={id + key}
              autocomplete="off"
              onChange={({ currentTarget: { value } }) => onGive(value.trim() ? { key, value } : undefined)}
            />
          )}
        </div>
      ))}
    </div>
  );
}
