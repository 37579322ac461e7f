import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Icon } from "../components/Icon";

interface Props {
  accept: string;
  onFile: (file: File) => void;
  children: ComponentChildren;
}

export function FileButton({ accept, onFile, children }: Props) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" class="button" onClick={() => input.current?.click()}>
        <Icon name="upload" /> {children}
      </button>
      <input
        ref={input}
        type="file"
        accept={accept}
        hidden
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) onFile(file);
          // So that the same file, once mended, can be chosen again.
          currentTarget.value = "";
        }}
      />
    </>
  );
}
