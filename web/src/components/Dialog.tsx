import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "./Icon";
import "./Dialog.css";

interface Props {
  title: string;
  class?: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** Brings each new error into sight, since a dialog may scroll. Returns how to stop. */
function followAlerts(dialog: HTMLElement): () => void {
  let shown = new Map<Element, string | null>();
  const watcher = new MutationObserver(() => {
    const alerts = [...dialog.querySelectorAll("[role=alert]")];
    // The middle, since a button may ride along the foot.
    alerts
      .find((each) => shown.get(each) !== each.textContent)
      ?.scrollIntoView({ block: "center" });
    shown = new Map(alerts.map((each) => [each, each.textContent]));
  });
  watcher.observe(dialog, { subtree: true, childList: true, characterData: true });
  return () => watcher.disconnect();
}

/** Open for as long as it is rendered. */
export function Dialog({ title, class: kind = "", onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const opener = document.activeElement;
    const element = dialog.current;
    element?.showModal();
    // A focused button at the foot of a long dialog would scroll its first words out of sight.
    element?.scrollTo(0, 0);
    return () => {
      element?.close();
      // Chromium gives a field its focus back without a caret, if a click closed the dialog.
      if (opener instanceof HTMLInputElement) opener.blur();
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);
  useLayoutEffect(() => (dialog.current ? followAlerts(dialog.current) : undefined), []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: a native dialog closes on Escape
    <dialog
      ref={dialog}
      class={`dialog ${kind}`}
      aria-labelledby={heading}
      onCancel={onClose}
      onClick={(event) => event.target === dialog.current && onClose()}
    >
      <div class="dialog-head">
        <h2 id={heading}>{title}</h2>
        <button type="button" class="button quiet" aria-label="Close" onClick={onClose}>
          <Icon name="close" />
        </button>
      </div>
      <div class="dialog-body stack">{children}</div>
    </dialog>
  );
}
