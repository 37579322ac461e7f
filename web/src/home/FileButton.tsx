import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Icon } from "../components/Icon";

type Props = { accept: string; children: ComponentChildren } & (
  | { onFile: (file: File) => void; onFiles?: undefined }
  | { onFile?: undefined; onFiles: (files: File[]) => void }
);

/** iOS and Android grey out every file whose extension they do not know, even one that is asked for. */
const canFilter = navigator.maxTouchPoints === 0;

export function FileButton({ accept, onFile, onFiles, children }: Props) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" class="button" onClick={() => input.current?.click()}>
        <Icon name="upload" /> {children}
      </button>
      <input
        ref={input}
        type="file"
        accept={canFilter ? accept : undefined}
        multiple={onFiles !== undefined}
        hidden
        onChange={({ currentTarget }) => {
          const [file, ...others] = currentTarget.files ?? [];
          if (file && onFiles) onFiles([file, ...others]);
          else if (file) onFile?.(file);
          // So that the same file, once mended, can be chosen again.
          currentTarget.value = "";
        }}
      />
    </>
  );
}
