// A typist never has to click on a field, nor wait for one.

import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

const takesText = "input:not([type=checkbox], [type=radio]), select, textarea, dialog";

let current: RefObject<HTMLInputElement> | undefined;
let held: string[] = [];
let holds = 0;

const isPlain = (event: KeyboardEvent) => !(event.ctrlKey || event.metaKey || event.altKey);

/** Sends letters and digits to a field from wherever the focus is, unless they have a use there. */
export function useTypeAnywhere(field: RefObject<HTMLInputElement>): void {
  useLayoutEffect(() => {
    function redirect(event: KeyboardEvent) {
      if (!isPlain(event) || !/^([\p{L}\d=]|Backspace)$/u.test(event.key)) return;
      if (event.target instanceof Element && event.target.closest(takesText)) return;
      const input = field.current;
      input?.focus();
      input?.setSelectionRange(input.value.length, input.value.length);
    }
    current = field;
    document.addEventListener("keydown", redirect);
    return () => document.removeEventListener("keydown", redirect);
  }, [field]);
}

function hold(event: KeyboardEvent): void {
  if (!isPlain(event) || !/^(.|Enter|Backspace|Escape)$/u.test(event.key)) return;
  event.preventDefault();
  event.stopPropagation();
  if (!event.repeat) held.push(event.key);
}

function press(key: string, input: HTMLInputElement): void {
  input.focus({ preventScroll: true });
  if (key === "Enter") input.form?.dispatchEvent(new Event("submit", { cancelable: true }));
  else if (key === "Escape")
    input.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  else {
    input.value = key === "Backspace" ? input.value.slice(0, -1) : input.value + key;
    input.dispatchEvent(new Event("input"));
  }
}

/** Preact draws a change of state in a microtask, which no real key can interrupt. */
const drawn = () => Promise.resolve();

/**
 * Keeps what is typed while the server answers, for the field that its answer brings. After a
 * refusal the keys are dropped, since they were meant for a question that has not come.
 */
export async function holdingKeys(isAccepted: Promise<boolean>): Promise<void> {
  if (holds++ === 0) addEventListener("keydown", hold, true);
  if (!(await isAccepted)) held = [];
  await drawn();
  if (--holds === 0) removeEventListener("keydown", hold, true);
  while (holds === 0) {
    const key = held.shift();
    if (!key) return;
    if (current?.current) press(key, current.current);
    await drawn();
  }
}
