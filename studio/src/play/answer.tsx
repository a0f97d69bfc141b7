export function AnswerScreen() {
  return null;
}
