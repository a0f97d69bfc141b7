import { Info } from "lucide-preact";
import { useState } from "preact/hooks";
import { loadAsset } from "../engine/assets";
import { catalogue } from "../engine/catalogue";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import "./about.css";

function Notices() {
  const [text, setText] = useState("Loading…");
  const load = async () => {
    const blob = await loadAsset("notices.txt").catch(() => undefined);
    setText((await blob?.text()) ?? "They could not be loaded. Check the connection, and open this again.");
  };
  return (
    <details class="notices" onToggle={() => void load()}>
      <summary>Third-party notices</summary>
      <textarea readOnly aria-label="Third-party notices" rows={14} value={text} />
    </details>
  );
}

function About({ onClose }: { onClose: () => void }) {
  return (
    <Dialog title="About Mazepress" onClose={onClose}>
      <section>
        <h3>Nothing leaves this device</h3>
        <p>
          Your mazes are made here, in your browser. There is no account, no tracking and no server to send
          anything to, so pupils' names, pictures and fonts stay with you.
        </p>
      </section>
      <section>
        <h3>What you make is yours</h3>
        <p>
          Sell it or give it away, with no credit and no fee. The licences of your own pictures and fonts are
          yours to check.
        </p>
      </section>
      <section>
        <h3>Every maze is proved</h3>
        <p>Each is solved before it is drawn, and its printed ID brings back its answer at any time.</p>
      </section>
      <Notices />
      {catalogue.value && <p class="muted">Version {catalogue.value.version}</p>}
    </Dialog>
  );
}

export function AboutButton() {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button look="quiet" icon={Info} label="About and privacy" onClick={() => setOpen(true)} />
      {isOpen && <About onClose={() => setOpen(false)} />}
    </>
  );
}
