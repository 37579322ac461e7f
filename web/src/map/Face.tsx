import type { Emblem } from "../protocol/generated";
import { useCamera } from "./camera";
import { EmblemShape } from "./Emblem";
import { clamp, type Placed, turnBetween } from "./geometry";
import { isVessel } from "./pieces";

const leastFont = 10;

/** Where there is room for only one, these show their emblem and others their handle. */
const toldBySight: Emblem[] = [
  "engine",
  "ram",
  "siege-tower",
  "shed",
  "mantlet",
  "wagon",
  "fugitives",
];

/** The emblem goes beside the handle or above it, wherever it can be larger. */
function arrange(handle: string, font: number, width: number, height: number) {
  const text = handle.length * font * 0.56;
  const beside = Math.min(height - 1, width - text - 8, 30);
  const above = Math.min(height - font, width - 6, 30);
  const emblem = Math.max(beside, above);
  return { font, text, emblem, layout: emblem < 8 ? "bare" : beside >= above ? "row" : "column" };
}

/** A unit's emblem, handle and strength, in pixels about its centre, laid out for the room there is. */
export function Face({ unit }: { unit: Placed }) {
  const camera = useCamera();
  const { piece, handle } = unit;
  const turn = turnBetween(camera.up.value, piece.facing);
  // The face lies along whichever edge is nearest to level, so that it is never read sideways.
  const quarters = Math.round(turn / 90);
  const sides = [piece.width * camera.scale.value, piece.depth * camera.scale.value];
  const [width = 0, height = 0] = quarters % 2 === 0 ? sides : sides.reverse();

  if (unit.emblem === "commander") {
    return <EmblemShape emblem="commander" transform={`scale(${Math.max(width, 10) / 20})`} />;
  }

  const isTall = height >= 19 && width >= 24 && unit.fullStrength > 0 && !isVessel(unit);
  const hasBar = isTall || unit.strength < unit.fullStrength;
  const room = isTall ? height - 9 : height;
  // A carrier and its riders share little room.
  const least = unit.on || isVessel(unit) ? leastFont - 1.5 : leastFont;
  const largest = clamp(
    Math.min(room * 0.8, (width / Math.max(handle.length, 3)) * 1.5),
    least,
    16,
  );
  // The handle gives up some of its size if that makes room for the emblem.
  const fits = [largest, Math.min(largest, 12), least].map((size) =>
    arrange(handle, size, width, isVessel(unit) ? 0 : room),
  );
  const { font, text, emblem, layout } =
    fits.find((each) => each.emblem >= 11) ??
    fits.find((each) => each.layout !== "bare") ??
    arrange(handle, isVessel(unit) ? Math.max(largest * 0.8, least) : largest, width, 0);
  const lift = isTall ? -2 : 0;
  const isEmblemOnly = layout === "bare" && toldBySight.includes(unit.emblem);
  const bar = clamp(width * 0.62, 12, 70);
  const barTop = Math.max(
    isTall || height < 19
      ? Math.min(height / 2 - 6.5, (Math.max(emblem, 8) + font) / 2 + 2)
      : height / 2,
    5,
  );

  return (
    <g transform={`rotate(${turn - quarters * 90})`}>
      {layout !== "bare" && (
        <EmblemShape
          emblem={unit.emblem}
          transform={`translate(${layout === "row" ? -text / 2 - 1.5 : 0} ${
            layout === "row" ? lift : lift - font / 2 + 1
          }) scale(${emblem / 22})`}
        />
      )}
      {isEmblemOnly ? (
        <EmblemShape
          emblem={unit.emblem}
          transform={`translate(0 ${lift}) scale(${clamp(Math.min(width, room), 9, 30) / 24})`}
        />
      ) : (
        <text
          class="map-handle"
          font-size={font}
          x={layout === "row" ? emblem / 2 + 1.5 : 0}
          y={layout === "column" ? lift + emblem / 2 + 0.5 : lift}
        >
          {handle}
        </text>
      )}
      {hasBar && (
        <g class="map-strength" transform={`translate(${-bar / 2} ${barTop})`}>
          <rect width={bar} height={3} />
          <rect class="left" width={bar * shareLeft(unit)} height={3} />
        </g>
      )}
    </g>
  );
}

const shareLeft = ({ strength, fullStrength }: Placed) => clamp(strength / fullStrength, 0, 1);
