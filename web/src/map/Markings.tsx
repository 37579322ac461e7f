import type { Mark } from "../protocol/generated";
import { everyMarkKind } from "../protocol/generated";
import { useCamera } from "./camera";
import { MarkShape, markKinds } from "./MarkShape";

const kinds = Object.keys(markKinds);
export const drawingOrder = [...everyMarkKind].sort((a, b) => kinds.indexOf(a) - kinds.indexOf(b));

/** Scars lie on the ground and the works, courses under the units, and the rest over them. */
type Layer = "scars" | "courses" | "signs";

function layerOf({ kind }: Mark): Layer {
  const { lie } = markKinds[kind];
  // A gap must lie over the tunnel that made it.
  if (lie === "line" || kind === "gap") return "courses";
  return lie === "stretch" || kind === "ashes" ? "scars" : "signs";
}

export const inDrawingOrder = (marks: readonly Mark[]) =>
  [...marks].sort((a, b) => kinds.indexOf(a.kind) - kinds.indexOf(b.kind));

/** The marks of one layer of the map, or all of them. */
export function Markings({ marks, layer }: { marks: readonly Mark[]; layer?: Layer }) {
  const pixel = 1 / useCamera().scale.value;
  return (
    <g>
      {inDrawingOrder(marks)
        .filter((mark) => !layer || layerOf(mark) === layer)
        .map((mark, index) => (
          <MarkShape key={index} mark={mark} pixel={pixel} />
        ))}
    </g>
  );
}
