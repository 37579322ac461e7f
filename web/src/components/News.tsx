import type { ComponentChildren } from "preact";
import { Icon } from "./Icon";
import "./News.css";

interface Props {
  onDismiss: () => void;
  children: ComponentChildren;
}

/** A band across the screen, for what must not be lost in the log. */
export function News({ onDismiss, children }: Props) {
  return (
    <div class="news" role="alert">
      <div>{children}</div>
      <button type="button" class="button" aria-label="Dismiss" onClick={onDismiss}>
        <Icon name="close" />
      </button>
    </div>
  );
}
