import type { LucideIcon } from "lucide-preact";
import type { ButtonHTMLAttributes } from "preact";

interface Props extends Omit<ButtonHTMLAttributes, "icon" | "class"> {
  look?: "plain" | "primary" | "quiet";
  icon?: LucideIcon;
  /** Names a button that shows only its icon. */
  label?: string;
}

export function Button({ look = "plain", icon: Icon, label, children, ...attributes }: Props) {
  const classes = `button ${look} ${children ? "" : "icon-only"}`;
  return (
    <button type="button" class={classes} aria-label={label} title={label} {...attributes}>
      {Icon && <Icon size={18} aria-hidden />}
      {children}
    </button>
  );
}
