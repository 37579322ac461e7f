// A tap acts only on what its maker had time to see.
//
// The second half of a double tap is dropped, on every control and on the map. The page cannot wait
// to learn whether the first half changed anything, since the server's answer may still be on its
// way. So a control that is meant to be tapped again and again says so, with `data-repeats`, and is
// given a new key whenever it comes to mean something else. The keyboard is never held back.

import { useLayoutEffect, useState } from "preact/hooks";

/** Milliseconds from the end of one tap to the start of the next. */
const doubleTapTime = 350;
/** Milliseconds in which a hand that is already on its way arrives. */
const reachTime = 700;

/** In pixels: how far apart the halves of a double tap may land, and how far a tap may stray. */
const mouse = { spread: 8, wobble: 4 };
const finger = { spread: 24, wobble: 10 };

interface Tap {
  end: PointerEvent;
  control: Element;
}

interface Press {
  start: PointerEvent;
  control: Element;
  /** The tap of which it is the second half. */
  first?: Tap;
  /** It began on a button that was still waiting for the hand to stop. */
  beganEarly: boolean;
  /** Its click has come. */
  isSpent?: boolean;
}

let last: Tap | undefined;
let press: Press | undefined;

const limitsOf = ({ pointerType }: PointerEvent) => (pointerType === "mouse" ? mouse : finger);
const apart = (a: MouseEvent, b: MouseEvent) =>
  Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

function controlOf({ target }: Event): Element {
  const element = target as Element;
  return (
    element.closest("[data-repeats=true], [data-moves-on]") ?? element.closest("svg") ?? element
  );
}

const isEarly = (event: Event) => controlOf(event).matches("[data-moves-on][aria-disabled=true]");

const isUncovered = (event: Event) => !!press?.first && press.first.control !== controlOf(event);

/** Asked of each event afresh, since the page may change while the finger is down. */
function isUnmeant(event: Event): boolean {
  if (!press) return false;
  if (press.beganEarly || isEarly(event) || isUncovered(event)) return true;
  return press.first?.control.matches("[data-repeats=true]") === false;
}

function drop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function begin(start: PointerEvent): void {
  // By time and place, since Safari on iOS does not count taps in `detail`.
  const isSecond =
    last &&
    start.timeStamp - last.end.timeStamp < doubleTapTime &&
    apart(start, last.end) <= limitsOf(start).spread;
  const first = isSecond ? last : undefined;
  press = { start, control: controlOf(start), first, beganEarly: isEarly(start) };
}

function finish(end: PointerEvent): void {
  if (press?.start.pointerId !== end.pointerId) return;
  if (!isUnmeant(end)) last = { end, control: press.control };
  else if (apart(end, press.start) <= limitsOf(end).wobble) {
    // The map takes a release for a tap. A drag that follows a tap is left to end as usual.
    drop(end);
    end.target?.dispatchEvent(new PointerEvent("pointercancel", end));
  }
}

function judgeClick(event: MouseEvent): void {
  // A click with no count came from a key or a script, and a screen reader's may have no press.
  if (event.detail === 0 || !press || press.isSpent) return;
  press.isSpent = true;
  if (isUnmeant(event)) drop(event);
}

/** Call it once for the page. */
export function dropDoubleTaps(): void {
  const listen = <Type extends keyof WindowEventMap>(
    type: Type,
    hear: (event: WindowEventMap[Type]) => void,
  ) => addEventListener(type, hear, true);
  listen("pointerdown", begin);
  listen("pointerup", finish);
  listen("click", judgeClick);
  // A double click may still select a word, or a unit's fellows, if it was there for both halves.
  listen("mousedown", (event) => isUncovered(event) && event.preventDefault());
  listen("dblclick", (event) => isUncovered(event) && drop(event));
  listen("keydown", () => {
    last = undefined;
  });
}

/**
 * Attributes for the buttons that move a game on from a `moment`, which is null while they are out
 * of use. If it moves on without them, a tap that was meant for the old moment is waited out.
 */
export function useMovingOn(moment: string | null) {
  const [seen, setSeen] = useState(moment);
  useLayoutEffect(() => {
    if (moment === null) return;
    if (last?.control.matches("[data-moves-on]")) return setSeen(moment);
    const timer = setTimeout(() => setSeen(moment), reachTime);
    return () => clearTimeout(timer);
  }, [moment]);
  return {
    "data-moves-on": true,
    "aria-disabled": moment !== null && moment !== seen,
    // Or Space, which skips the other side's moves, would press it again.
    onMouseUp: ({ currentTarget }: { currentTarget: HTMLElement }) => currentTarget.blur(),
  };
}
