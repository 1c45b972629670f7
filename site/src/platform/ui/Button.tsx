import type { ButtonHTMLAttributes } from "preact";
import { isHidden } from "../state/page";
import { Icon, type IconName } from "./Icon";

type Props = Omit<ButtonHTMLAttributes<HTMLButtonElement>, "icon"> & {
  label: string;
  icon?: IconName;
  /** Only the icon shows, and the label is for screen readers. */
  bare?: boolean;
  /** The setting that it changes. A link that hides the setting hides the button. */
  changes?: string;
  testId?: string;
};

export function Button({ label, icon, bare, changes, testId, children, ...rest }: Props) {
  if (changes && isHidden(changes)) return null;
  return (
    <button type="button" data-testid={testId} aria-label={bare ? label : undefined} {...rest}>
      {icon && <Icon name={icon} />}
      {!bare && label}
      {children}
    </button>
  );
}
