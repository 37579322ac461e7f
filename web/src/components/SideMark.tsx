import type { Side } from "../protocol/generated";
import "./SideMark.css";

/** A square for the first side and a circle for the second, so that colour is not the only sign. */
export function SideMark({ side }: { side: Side }) {
  return <span class="side-mark" data-side={side} aria-hidden="true" />;
}
