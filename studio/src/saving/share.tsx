import { Check, Copy } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import type { Project } from "../engine/types";
import { isConfigReadable } from "../project/config";
import { Button } from "../ui/button";
import { Notice } from "../ui/notice";
import { linkTo, type Link } from "./link";

function LinkField({ link }: { link: Link }) {
  const [isCopied, setCopied] = useState(false);
  const copy = () => void navigator.clipboard.writeText(link.address).then(() => setCopied(true));
  return (
    <>
      <div class="link-field">
        <input
          readOnly
          aria-label="Link"
          value={link.address}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
        {isSecureContext && (
          <Button icon={isCopied ? Check : Copy} onClick={copy}>
            {isCopied ? "Copied" : "Copy"}
          </Button>
        )}
      </div>
      {link.hadClassList && (
        <p class="muted">Your class list is not in it. Whoever opens it adds their own.</p>
      )}
      {link.filesLeftOut.length > 0 && (
        <Notice isWarning>
          Too large for a link: {link.filesLeftOut.join(", ")}. Send the saved project instead, or these files
          as well.
        </Notice>
      )}
    </>
  );
}

export function ShareLink({ project }: { project: Project }) {
  const [link, setLink] = useState<Link>();
  const isReadable = isConfigReadable.value;
  useEffect(() => {
    if (isReadable) void linkTo(project).then(setLink);
  }, [project, isReadable]);
  if (location.protocol === "file:") {
    return (
      <p class="muted">
        This copy of the studio is a file, which a link cannot reach. Send the saved project.
      </p>
    );
  }
  if (!isReadable) return <Notice>Mend the fault in the project's text first.</Notice>;
  return link ? <LinkField link={link} /> : <p class="muted">Making the link…</p>;
}
