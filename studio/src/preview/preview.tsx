import { useEffect, useState } from "preact/hooks";
import { previewEngine } from "../engine/engine";
import { diagnostics, lastGoodBuild } from "../project/build";
import { useBlobAddress } from "../ui/blobs";
import { DiagnosticNotice } from "../ui/notice";

export function Preview() {
  const build = lastGoodBuild.value;
  const [svg, setSvg] = useState<Blob>();
  useEffect(() => {
    const index = (build?.summary.mazes[0]?.page ?? 1) - 1;
    if (build) void previewEngine.call("page", [build.project, "book", index]).then(({ value }) => setSvg(value?.svg));
  }, [build]);
  return (
    <div>
      {diagnostics.value.map((diagnostic) => (
        <DiagnosticNotice diagnostic={diagnostic} />
      ))}
      <img src={useBlobAddress(svg)} alt="Page" height="600" />
    </div>
  );
}
