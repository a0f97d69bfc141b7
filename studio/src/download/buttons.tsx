export function DownloadButtons() {
  return null;
}
