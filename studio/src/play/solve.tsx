export function SolveScreen() {
  return null;
}
