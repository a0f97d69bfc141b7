import { CircleAlert, TriangleAlert } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { Diagnostic } from "../engine/types";
import { inPlainWords } from "../settings/plain-words";

export function Notice({ isWarning, children }: { isWarning?: boolean; children: ComponentChildren }) {
  const Icon = isWarning ? TriangleAlert : CircleAlert;
  return (
    <div class={isWarning ? "notice warning" : "notice"} role={isWarning ? "status" : "alert"}>
      <Icon size={16} aria-hidden />
      <div>{children}</div>
    </div>
  );
}

export function DiagnosticNotice({ diagnostic }: { diagnostic: Diagnostic }) {
  return <Notice isWarning={diagnostic.severity === "warning"}>{inPlainWords(diagnostic)}</Notice>;
}
