import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Icon } from "../components/Icon";

interface Props {
  accept: string;
  onFile: (file: File) => void;
  children: ComponentChildren;
}

/** iOS and Android grey out every file whose extension they do not know, even one that is asked for. */
const canFilter = navigator.maxTouchPoints === 0;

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
        accept={canFilter ? accept : undefined}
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
