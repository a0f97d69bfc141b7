export function AboutButton() {
  return null;
}
