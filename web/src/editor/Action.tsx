import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "../components/Icon";

/** Signs that only the editor has, in a square of 24. */
const drawn = {
  back: "M19 12H5M11 6l-6 6 6 6",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 000 10h3",
  left: "M4 4v5h5M4.5 9A8 8 0 114 14",
  right: "M20 4v5h-5M19.5 9A8 8 0 1020 14",
  flip: "M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
};

const isDrawn = (icon: string): icon is keyof typeof drawn => icon in drawn;

interface Props {
  icon: IconName | keyof typeof drawn;
  /** Its whole name, where it shows fewer words or none. */
  label?: string;
  isDisabled?: boolean;
  /** Each of several quick taps counts. */
  repeats?: boolean;
  onPress: () => void;
  children?: ComponentChildren;
}

export function Action({ icon, label, isDisabled, repeats, onPress, children }: Props) {
  return (
    <button
      type="button"
      class="button quiet editor-action"
      aria-label={label}
      title={label}
      disabled={isDisabled}
      data-repeats={repeats}
      onClick={onPress}
    >
      {isDrawn(icon) ? (
        <svg class="editor-sign" viewBox="0 0 24 24" aria-hidden="true">
          <path d={drawn[icon]} />
        </svg>
      ) : (
        <Icon name={icon} size={18} />
      )}
      {children}
    </button>
  );
}
