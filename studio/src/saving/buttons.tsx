export function SavingButtons() {
  return null;
}
