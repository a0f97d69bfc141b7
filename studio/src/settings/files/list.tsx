import { FileText, Trash2 } from "lucide-preact";
import { useMemo } from "preact/hooks";
import { project } from "../../project/store";
import { useBlobAddress } from "../../ui/blobs";
import { Button } from "../../ui/button";
import { keyLabel } from "../wording";
import { mediaTypeOf, PICTURE, removeFile, sizeInWords, usesOf } from "./files";

/** A file from a saved project has no media type, and an SVG is not shown without its own. */
export function FilePicture({ name, blob }: { name: string; blob: Blob }) {
  const type = mediaTypeOf(name, PICTURE);
  const address = useBlobAddress(
    useMemo(() => (type ? blob.slice(0, blob.size, type) : undefined), [blob, type]),
  );
  return address ? (
    <img class="file-picture" src={address} alt="" />
  ) : (
    <FileText class="file-picture" strokeWidth={1} aria-hidden />
  );
}

export function FileList() {
  const files = Object.entries(project.value?.files ?? {});
  if (files.length === 0) return null;
  return (
    <section class="files" aria-label="Your files">
      <h3>Your files</h3>
      <ul>
        {files.map(([name, blob]) => (
          <li key={name}>
            <FilePicture name={name} blob={blob} />
            <span class="section-name">
              <strong>{name}</strong>{" "}
              <span class="muted">
                {[
                  sizeInWords(blob.size),
                  ...new Set(usesOf(name).map(({ setting }) => keyLabel(setting.key))),
                ].join(" · ")}
              </span>
            </span>
            <Button look="quiet" icon={Trash2} label={`Remove: ${name}`} onClick={() => removeFile(name)} />
          </li>
        ))}
      </ul>
      <p class="muted">They stay on this device.</p>
    </section>
  );
}
