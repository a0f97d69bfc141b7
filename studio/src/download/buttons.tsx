import { signal } from "@preact/signals";
import { Download, Printer } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { Button } from "../ui/button";
import { Downloads } from "./dialog";
import { Printing } from "./print";

const openDialog = signal<"print" | "download" | undefined>(undefined);

export function askToPrint(): void {
  openDialog.value = "print";
}

function close(): void {
  openDialog.value = undefined;
}

export function DownloadButtons() {
  const open = openDialog.value;
  useEffect(() => close, []);

  // The browser's own shortcut would print the settings.
  useEffect(() => {
    const printByKeyboard = (event: KeyboardEvent) => {
      if (!(event.ctrlKey || event.metaKey) || event.key !== "p") return;
      event.preventDefault();
      askToPrint();
    };
    addEventListener("keydown", printByKeyboard);
    return () => removeEventListener("keydown", printByKeyboard);
  }, []);

  return (
    <>
      <Button icon={Printer} onClick={askToPrint}>
        <span class="download-word">Print</span>
      </Button>
      <Button look="primary" icon={Download} onClick={() => (openDialog.value = "download")}>
        <span class="download-word">Download</span>
      </Button>
      {open === "print" && <Printing onClose={close} />}
      {open === "download" && <Downloads onClose={close} />}
    </>
  );
}
