import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { receive } from "./previews";

const named = (text: string, ending: string) => new File([text], `Pasted list.${ending}`);

const fileOfText = (text: string) => named(text, /^format\s*=/m.test(text) ? "toml" : "txt");

/** A table's markup keeps its cells apart, which its plain text may not. */
function filesIn(clipboard: DataTransfer): File[] {
  const html = clipboard.getData("text/html");
  if (/<table[\s>]/i.test(html)) return [named(html, "html")];
  const text = clipboard.getData("text/plain");
  return text.trim() ? [fileOfText(text)] : [...clipboard.files];
}

/** Reads a paste anywhere on the page. A phone can paste only into a box. */
export function Paste() {
  const box = useRef<HTMLTextAreaElement>(null);
  const [typed, setTyped] = useState("");
  useLayoutEffect(() => {
    function hear(event: ClipboardEvent) {
      const { target, clipboardData } = event;
      const field = target instanceof Element && target.closest("dialog, textarea");
      // Text that is pasted among other text is for the player to finish.
      if (field && (field !== box.current || box.current.value !== "")) return;
      const files = clipboardData ? filesIn(clipboardData) : [];
      if (files.length === 0) return;
      event.preventDefault();
      box.current?.blur();
      receive(files);
    }
    document.addEventListener("paste", hear);
    return () => document.removeEventListener("paste", hear);
  }, []);
  return (
    <>
      <textarea
        ref={box}
        class="field army-paste"
        rows={typed ? 5 : 1}
        aria-label="Paste a list"
        placeholder="…or paste a table here"
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      {typed.trim() && (
        <button type="button" class="button" onClick={() => receive([fileOfText(typed)])}>
          Read this list
        </button>
      )}
    </>
  );
}
