import { Download, Printer } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../ui/button";
import { Downloads } from "./dialog";
import { Printing } from "./print";

export function DownloadButtons() {
  const [open, setOpen] = useState<"print" | "download">();
  const close = () => setOpen(undefined);

  // The browser's own shortcut would print the settings.
  useEffect(() => {
    const printByKeyboard = (event: KeyboardEvent) => {
      if (!(event.ctrlKey || event.metaKey) || event.key !== "p") return;
      event.preventDefault();
      setOpen("print");
    };
    addEventListener("keydown", printByKeyboard);
    return () => removeEventListener("keydown", printByKeyboard);
  }, []);

  return (
    <>
      <Button icon={Printer} onClick={() => setOpen("print")}>
        <span class="download-word">Print</span>
      </Button>
      <Button look="primary" icon={Download} onClick={() => setOpen("download")}>
        <span class="download-word">Download</span>
      </Button>
      {open === "print" && <Printing onClose={close} />}
      {open === "download" && <Downloads onClose={close} />}
    </>
  );
}
