// Showing and saving bytes that were made on this device.
import { useEffect, useMemo } from "preact/hooks";

const MS_FOR_A_DOWNLOAD_TO_BEGIN = 60_000;

/** An address for an <img>, in which nothing that an SVG holds can run. */
export function useBlobAddress(blob: Blob | undefined): string | undefined {
  const address = useMemo(() => blob && URL.createObjectURL(blob), [blob]);
  useEffect(
    () => () => {
      if (address) URL.revokeObjectURL(address);
    },
    [address],
  );
  return address;
}

export function saveBlob(blob: Blob, name: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(blob);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), MS_FOR_A_DOWNLOAD_TO_BEGIN);
}
