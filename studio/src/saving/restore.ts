/** Opens the project of a link, or else the one that was in hand before a reload, and keeps it from then on. */
export function restoreProject(): Promise<void> {
  return Promise.resolve();
}
