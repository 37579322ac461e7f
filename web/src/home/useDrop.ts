import { useLayoutEffect, useState } from "preact/hooks";

/** Takes a file dropped anywhere on the page. Gives whether one is being held over it. */
export function useDrop(onFile: (file: File) => void): boolean {
  const [isOver, setOver] = useState(false);
  useLayoutEffect(() => {
    const listening = new AbortController();
    function hear(event: DragEvent) {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setOver(event.type === "dragover");
      const file = event.dataTransfer.files[0];
      if (event.type === "drop" && file) onFile(file);
    }
    for (const type of ["dragover", "dragleave", "drop"] as const)
      document.addEventListener(type, hear, { signal: listening.signal });
    return () => listening.abort();
  }, [onFile]);
  return isOver;
}
