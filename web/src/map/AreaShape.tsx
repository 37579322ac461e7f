import type { Ground, Point } from "../protocol/generated";
import { distance, mean, minus, plus, svgPoint, svgPoints, times } from "./geometry";

interface Props {
  area: { ground: Ground; outline: Point[] };
  /** For its clip path. */
  id: string;
}

/** One area of ground, with the engraving of its kind. */
export function AreaShape({ area: { ground, outline }, id }: Props) {
  const points = svgPoints(outline);
  const shallows = [5, 3, 1.4].map((width) => (
    <polygon key={width} class="shallows" points={points} stroke-width={width} />
  ));
  return (
    <g class={`map-area ${ground}`}>
      <clipPath id={id}>
        <polygon points={points} />
      </clipPath>
      {ground === "island" && shallows}
      {ground === "building" && <polygon class="shade" points={points} />}
      <polygon class="wash" points={points} />
      {ground === "hill" ? (
        <g clip-path={`url(#${id})`}>
          <polygon class="slope" points={points} />
          <polygon class="hachures" points={points} />
          <polygon class="hachures short" points={points} />
        </g>
      ) : (
        <polygon points={points} fill={`url(#map-${ground === "island" ? "open" : ground})`} />
      )}
      {ground === "water" && <g clip-path={`url(#${id})`}>{shallows}</g>}
      {ground === "building" && <path class="ridges" d={ridgesOf(outline)} />}
    </g>
  );
}

/** A hipped roof, for a building of four walls. */
function ridgesOf([a, b, c, d, ...more]: Point[]): string {
  if (!a || !b || !c || !d || more.length > 0) return "";
  if (distance(a, b) > distance(b, c)) return ridgesOf([b, c, d, a]);
  const [near, far] = [mean([a, b]), mean([c, d])];
  const hip = times(minus(far, near), distance(a, b) / 2 / distance(near, far));
  const [from, to] = [plus(near, hip), minus(far, hip)];
  return `M${svgPoints([a, from, b])}M${svgPoints([c, to, d])}M${svgPoint(from)} ${svgPoint(to)}`;
}
