import { useLayoutEffect, useRef } from "preact/hooks";
import type { Point } from "../protocol/generated";

/** Right and up the screen. */
export const arrows: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

function belongsElsewhere(event: KeyboardEvent): boolean {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return true;
  // Not the event's target, since an earlier listener may have moved the focus to a field.
  const target = document.activeElement ?? document.body;
  if (document.querySelector("dialog[open]")) return true;
  if (target.matches("input:not([type=radio], [type=range]), select, textarea")) {
    return event.key !== "Escape";
  }
  if (event.key in arrows) return target.closest("input, [data-scrolls]") !== null;
  const presses = event.key === " " || (event.key === "Enter" && !event.shiftKey);
  return presses && target.closest("button, a, summary") !== null;
}

/**
 * Hears the keys that no control has a use for. `handle` says whether it took one. A screen listens
 * on the document and the map on the window, so that the map gets what is left, unless it `isFirst`.
 */
export function useKeys(
  on: Document | Window,
  handle: (event: KeyboardEvent) => boolean,
  { isFirst = false } = {},
) {
  const latest = useRef(handle);
  latest.current = handle;
  useLayoutEffect(() => {
    const listen = (event: Event) => {
      const key = event as KeyboardEvent;
      if (!belongsElsewhere(key) && latest.current(key)) key.preventDefault();
    };
    on.addEventListener("keydown", listen, isFirst);
    return () => on.removeEventListener("keydown", listen, isFirst);
  }, [on]);
}
