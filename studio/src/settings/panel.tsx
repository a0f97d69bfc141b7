import { changeProject, project } from "../project/store";

export function SettingsPanel() {
  return (
    <textarea
      aria-label="Config"
      rows={25}
      value={project.value?.text}
      onInput={({ currentTarget: { value: text } }) => changeProject(({ files }) => ({ text, files }), "text")}
    />
  );
}
