// Tells the user that a project could not be opened or kept, on whichever screen is in view.
import { signal } from "@preact/signals";
import { Dialog } from "../ui/dialog";
import { Notice } from "../ui/notice";

export const savingFault = signal<{ title: string; reason: string } | undefined>(undefined);

export function SavingFaultDialog() {
  const fault = savingFault.value;
  if (!fault) return null;
  return (
    <Dialog title={fault.title} onClose={() => (savingFault.value = undefined)}>
      <Notice>{fault.reason}</Notice>
    </Dialog>
  );
}
