import { useState } from "preact/hooks";

/** Browsers keep the clipboard API from plain HTTP, which is what a club's network has. */
function copyBySelection(text: string, beside: HTMLElement): boolean {
  // Read-only, or a phone would bring up its keyboard.
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  beside.after(field);
  field.select();
  // On iOS, `select` only gives it the focus.
  field.setSelectionRange(0, text.length);
  const isCopied = document.execCommand("copy");
  field.remove();
  beside.focus();
  return isCopied;
}

export function CopyButton({ text, label }: { text: string; label: string }) {
  const [last, setLast] = useState<{ text: string; isCopied: boolean } | null>(null);
  async function copy(button: HTMLElement) {
    try {
      await navigator.clipboard.writeText(text);
      setLast({ text, isCopied: true });
    } catch {
      setLast({ text, isCopied: copyBySelection(text, button) });
    }
  }
  const outcome = last?.isCopied ? "Copied" : "Could not copy";
  return (
    <button
      type="button"
      class="button"
      aria-live="polite"
      onClick={(event) => copy(event.currentTarget)}
    >
      {last?.text === text ? outcome : label}
    </button>
  );
}
