import type { Point } from "../protocol/generated";
import type { Camera } from "./camera";
import { distance, type Placed, unitAt } from "./geometry";

/** Where a finger or the mouse is, in the table's terms. */
export interface Pointing {
  at: Point;
  unit: Placed | null;
  /** The `data-grip` of a handle under it. */
  grip: string | null;
  isTouch: boolean;
  isShifted: boolean;
}

export interface Drag {
  move(at: Point): void;
  end(): void;
  cancel(): void;
}

export interface Gestures {
  hover?(pointing: Pointing | null): void;
  tap?(pointing: Pointing): void;
  /** It follows the tap of its first click. */
  doubleClick?(pointing: Pointing): void;
  /** Null leaves the drag to pan the map. It must change nothing, since a tap may follow. */
  grab?(pointing: Pointing): Drag | null;
}

interface Press {
  id: number;
  start: Point;
  pointing: Pointing;
  drag: Drag | null;
  hasMoved: boolean;
}

/** In pixels: how near to a unit counts as on it, and how far a tap may stray. */
const mouse = { slack: 8, wobble: 4 };
const finger = { slack: 20, wobble: 10 };

/** Tells taps, drags and hovering apart, and leaves pans and pinches to the camera. */
export class GestureReader {
  units: Placed[] = [];
  gestures: Gestures = {};
  private press: Press | null = null;

  constructor(private readonly camera: Camera) {}

  readonly mayPan = () => !this.press?.drag;

  readonly down = (event: PointerEvent) => {
    // A second finger makes it a pinch.
    if (!event.isPrimary) return this.cancel();
    if (event.button !== 0) return;
    const pointing = this.read(event);
    const drag = this.gestures.grab?.(pointing) ?? null;
    this.press = { id: event.pointerId, start: pixelOf(event), pointing, drag, hasMoved: false };
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
  };

  readonly move = (event: PointerEvent) => {
    const press = this.press;
    if (!press) {
      if (event.pointerType !== "touch") this.gestures.hover?.(this.read(event));
      return;
    }
    if (event.pointerId !== press.id) return;
    const { wobble } = press.pointing.isTouch ? finger : mouse;
    press.hasMoved ||= distance(pixelOf(event), press.start) > wobble;
    if (press.hasMoved) press.drag?.move(this.camera.toTable(pixelOf(event)));
  };

  readonly up = (event: PointerEvent) => {
    const press = this.press;
    if (press?.id !== event.pointerId) return;
    this.press = null;
    if (press.hasMoved) press.drag?.end();
    else this.gestures.tap?.(press.pointing);
  };

  readonly doubleClick = (event: MouseEvent) => this.gestures.doubleClick?.(this.read(event));

  readonly leave = (event: PointerEvent) => {
    if (event.pointerType !== "touch") this.gestures.hover?.(null);
  };

  readonly cancel = () => {
    if (this.press?.hasMoved) this.press.drag?.cancel();
    this.press = null;
  };

  private read(event: MouseEvent): Pointing {
    const isTouch = event instanceof PointerEvent && event.pointerType === "touch";
    const at = this.camera.toTable(pixelOf(event));
    const slack = (isTouch ? finger : mouse).slack / this.camera.scale.peek();
    const grip = (event.target as Element).closest("[data-grip]")?.getAttribute("data-grip");
    const unit = unitAt(this.units, at, slack);
    return { at, unit, grip: grip ?? null, isTouch, isShifted: event.shiftKey };
  }
}

function pixelOf(event: MouseEvent): Point {
  const { left, top } = (event.currentTarget as Element).getBoundingClientRect();
  return [event.clientX - left, event.clientY - top];
}
