import { useLayoutEffect, useState } from "preact/hooks";

/** Takes the files dropped anywhere on the page. Gives whether any are being held over it. */
export function useDropOfMany(onFiles: (files: File[]) => void): boolean {
  const [isOver, setOver] = useState(false);
  useLayoutEffect(() => {
    const listening = new AbortController();
    function hear(event: DragEvent) {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setOver(event.type === "dragover");
      const files = [...event.dataTransfer.files];
      if (event.type === "drop" && files.length > 0) onFiles(files);
    }
    for (const type of ["dragover", "dragleave", "drop"] as const)
      document.addEventListener(type, hear, { signal: listening.signal });
    return () => listening.abort();
  }, [onFiles]);
  return isOver;
}

/** For a page that has use for only one. */
export const useDrop = (onFile: (file: File) => void) =>
  useDropOfMany(([file]) => file && onFile(file));
