import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Icon } from "./Icon";
import "./Menu.css";

/** Its children are links, buttons and labelled checkboxes. A link or button closes it. */
export function Menu({ children }: { children: ComponentChildren }) {
  const [isOpen, setOpen] = useState(false);
  const whole = useRef<HTMLDivElement>(null);
  const button = useRef<HTMLButtonElement>(null);

  useEffect(() => {
    if (!isOpen) return;
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    function leave(event: Event) {
      if (!whole.current?.contains(event.target as Node)) setOpen(false);
    }
    function dismiss(event: KeyboardEvent) {
      if (event.key !== "Escape") return;
      event.stopPropagation();
      close();
    }
    document.addEventListener("pointerdown", leave, options);
    document.addEventListener("focusin", leave, options);
    document.addEventListener("keydown", dismiss, options);
    return () => listening.abort();
  }, [isOpen]);

  function close() {
    setOpen(false);
    button.current?.focus();
  }

  return (
    <div class="menu" ref={whole}>
      <button
        ref={button}
        type="button"
        class="button quiet"
        aria-label="Menu"
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        <Icon name="menu" size={24} />
      </button>
      {isOpen && (
        // biome-ignore lint/a11y/noStaticElementInteractions: it only hears its own controls' clicks
        // biome-ignore lint/a11y/useKeyWithClickEvents: and those come from the keyboard too
        <div
          class="menu-items"
          onClick={(event) => (event.target as Element).closest("a, button") && close()}
        >
          {children}
        </div>
      )}
    </div>
  );
}
