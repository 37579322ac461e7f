import { boundsOf, centreOf, cornersOf, isPlaced, svgPoint, svgStance } from "../map/geometry";
import { inDrawingOrder } from "../map/Markings";
import { MarkShape } from "../map/MarkShape";
import { bottomUp, isWork } from "../map/pieces";
import { WorkShape } from "../map/WorkShape";
import type { Game } from "../server/game";
import "./Plan.css";

const margin = 2;
/** About how many pixels it is drawn across. */
const size = 220;

/** The works from above, with their damage, where the rules keep track of spots. */
export function Plan({ game }: { game: Game }) {
  const works = bottomUp([...game.units.value.values()].filter(isPlaced).filter(isWork));
  if (works.length === 0) return null;
  const [[west, south], [east, north]] = boundsOf(works.flatMap(({ piece }) => cornersOf(piece)));
  const [width, height] = [east - west + 2 * margin, north - south + 2 * margin];
  const pixel = Math.max(width, height) / size;
  return (
    <svg
      class="works-plan"
      role="img"
      aria-label="Plan of the works, north at the top. The rosters have the same."
      viewBox={`${west - margin} ${-north - margin} ${width} ${height}`}
    >
      {works.map(({ handle, emblem, piece }) => (
        <g key={handle} transform={svgStance(piece)}>
          <WorkShape work={emblem} width={piece.width} depth={piece.depth} />
        </g>
      ))}
      {inDrawingOrder(game.marks.value).map((mark, index) => (
        <MarkShape key={index} mark={mark} pixel={pixel} />
      ))}
      <g class="map-work-handle">
        {works.map(({ handle, piece }) => (
          <text key={handle} transform={`translate(${svgPoint(centreOf(piece))}) scale(${pixel})`}>
            {handle}
          </text>
        ))}
      </g>
    </svg>
  );
}
