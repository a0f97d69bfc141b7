// A picture that can only be one of the user's files. The field's own link chooses it.
import type { Value } from "../../project/config";
import { project } from "../../project/store";
import { FilePicture } from "../files/list";
import { rowOf } from "../wording";
import type { Control, ControlProps } from "./control";

function fileOf(value: Value | undefined): { name: string; blob: Blob } | undefined {
  if (typeof value !== "string") return undefined;
  const blob = rowOf(project.value?.files, value);
  return blob && { name: value, blob };
}

function OwnPicture({ value, aria }: ControlProps) {
  const file = fileOf(value);
  return (
    <div class="own-picture" role="group" {...aria} aria-invalid={undefined}>
      {file && <FilePicture {...file} />}
      {file?.name}
    </div>
  );
}

export const OWN_PICTURE: Control = { View: OwnPicture, canShow: (_, value) => fileOf(value) !== undefined };
