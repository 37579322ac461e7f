import { signal } from "@preact/signals";
import type { Mark, Point } from "../protocol/generated";
import { type Camera, useCamera } from "./camera";
import { clamp, distance, distanceToLine, mean, nearestPoint } from "./geometry";
import type { Gestures, Pointing } from "./gestures";
import { inDrawingOrder } from "./Markings";
import { markKinds, orderKinds, stretchOf } from "./MarkShape";

/** In pixels: how near to a mark counts as on it. */
const slack = { mouse: 6, finger: 14 };

function gapTo(mark: Mark, at: Point): number {
  const { lie } = markKinds[mark.kind];
  if (lie === "stretch") return distance(nearestPoint(stretchOf(mark), at), at);
  const toMiddle =
    lie === "line"
      ? distanceToLine(at, mark.points)
      : Math.min(...mark.points.map((each) => distance(each, at)));
  return toMiddle - mark.width / 2;
}

/** Which mark is being asked about, by pointer or by key. */
export class MarkReader {
  marks: readonly Mark[] = [];
  readonly read = signal<{ mark: Mark; at: Point } | null>(null);

  constructor(private readonly camera: Camera) {}

  /** The same gestures, which now also read the mark that they fall on. */
  around(gestures: Gestures): Gestures {
    return {
      hover: (pointing) => {
        this.pointAt(pointing);
        gestures.hover?.(pointing);
      },
      tap: (pointing) => {
        this.pointAt(pointing);
        gestures.tap?.(pointing);
      },
      doubleClick: (pointing) => gestures.doubleClick?.(pointing),
      grab: (pointing) => {
        this.read.value = null;
        return gestures.grab?.(pointing) ?? null;
      },
    };
  }

  /** Past the last mark, none is read. */
  readNext(direction: 1 | -1) {
    const marks = direction > 0 ? this.marks : [...this.marks].reverse();
    const last = this.read.value?.mark;
    const mark = marks[last ? marks.indexOf(last) + 1 : 0];
    if (!mark) {
      this.read.value = null;
      return;
    }
    const at = mean(mark.points.slice(markKinds[mark.kind].lie === "spots" ? -1 : -2));
    this.read.value = { mark, at };
    this.camera.reveal([at]);
  }

  private pointAt(pointing: Pointing | null) {
    const near = slack[pointing?.isTouch ? "finger" : "mouse"] / this.camera.scale.peek();
    // Every order starts under its unit, whose own name is wanted there.
    const mark =
      pointing &&
      inDrawingOrder(this.marks)
        .filter(({ kind }) => !pointing.unit || !orderKinds.includes(kind))
        .reverse()
        .find((each) => gapTo(each, pointing.at) <= near);
    this.read.value = mark ? { mark, at: pointing.at } : null;
  }
}

const halfWidth = 154;

export function MarkTip({ reader, marks }: { reader: MarkReader; marks: readonly Mark[] }) {
  const camera = useCamera();
  const read = reader.read.value;
  if (!read || !marks.includes(read.mark)) return <div role="status" />;
  // Reading the view makes the tip follow a pan.
  const [left, top] = camera.view.value && camera.toScreen(read.at);
  const { kind, text, isPast } = read.mark;
  return (
    <div role="status">
      <p
        class="map-tip"
        style={{ left: clamp(left, halfWidth, camera.size.value[0] - halfWidth), top }}
      >
        <b>{markKinds[kind].name}</b> {text} {isPast && "(last turn)"}
      </p>
    </div>
  );
}
