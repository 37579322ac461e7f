import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

const takesText = "input:not([type=checkbox], [type=radio]), select, textarea, dialog";

/** Sends letters and digits to a field from wherever the focus is, unless they have a use there. */
export function useTypeAnywhere(field: RefObject<HTMLInputElement>): void {
  useLayoutEffect(() => {
    function redirect(event: KeyboardEvent) {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (!/^([\p{L}\d=]|Backspace)$/u.test(event.key)) return;
      if (event.target instanceof Element && event.target.closest(takesText)) return;
      const input = field.current;
      input?.focus();
      input?.setSelectionRange(input.value.length, input.value.length);
    }
    document.addEventListener("keydown", redirect);
    return () => document.removeEventListener("keydown", redirect);
  }, [field]);
}
