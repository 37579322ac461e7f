import { useLayoutEffect, useMemo } from "preact/hooks";
import { isNight } from "../components/Notes";
import { Battlefield } from "../map/Battlefield";
import { cameraFor, useCamera } from "../map/camera";
import { boundsOf, cornersOf, isPlaced, minus, plus, rotated } from "../map/geometry";
import { MarkShape } from "../map/MarkShape";
import { Crosshair } from "../map/Marks";
import { Slip } from "../map/Pin";
import type { Point, Side } from "../protocol/generated";
import type { Game } from "../server/game";
import type { Plotting } from "./plotting";
import { pointOf } from "./points";

/** The inches round a castle that its garrison is shown at first. */
const approaches: Point = [6, 6];

interface Props {
  game: Game;
  side: Side;
  plotting: Plotting;
}

/** The real table from above: its works, this side's secrets, and the plot in hand. */
export function PlotMap({ game, side, plotting }: Props) {
  const { table } = game;
  const camera = useMemo(() => cameraFor(table), [table]);
  const roster = game.units.value;
  const works = useMemo(() => [...roster.values()].filter(isPlaced), [roster]);
  // A mine may start anywhere, but a countermine stays near the walls. The shop leaves less room.
  useLayoutEffect(() => {
    const own = works.filter((work) => work.side === side);
    const [low, high] = boundsOf(own.flatMap(({ piece }) => cornersOf(piece)));
    camera.fit(
      own.length > 0 ? [minus(low, approaches), plus(high, approaches)] : camera.tableCorners,
    );
  }, [camera, game.progress.value.turn === 0]);
  return (
    <Battlefield
      table={table}
      camera={camera}
      units={works}
      marks={game.marks.value}
      selected={[]}
      isDeploying={false}
      isNight={isNight(game.table, game.progress.value)}
      gestures={{ tap: ({ at }) => plotting.pointAt(at) }}
      cursor={plotting.places.value.length > 0 ? "crosshair" : undefined}
      over={<Plot side={side} plotting={plotting} />}
    />
  );
}

function Plot({ side, plotting }: Omit<Props, "game">) {
  const { scale, up } = useCamera();
  const places = plotting.places.value.flatMap((place) => {
    const at = pointOf(place, plotting.values.value);
    return at ? [{ label: place.label, at }] : [];
  });
  const points = places.map(({ at }) => at);
  const aside = rotated([44 / scale.value, 0], up.value);
  return (
    <>
      {points.length > 1 && (
        <MarkShape
          mark={{ kind: "plot", side, points, width: 1, text: "", isPast: false }}
          pixel={1 / scale.value}
        />
      )}
      {places.map(({ label, at }) => (
        <g key={label}>
          <Crosshair at={at} />
          <Slip at={plus(at, aside)} text={label} />
        </g>
      ))}
    </>
  );
}
