/** The address of a picture of one choice of a key, such as the grid "hex", if there is one. */
export function choicePicture(key: string, choice: string): string | undefined {
  return key === choice ? "" : undefined;
}
