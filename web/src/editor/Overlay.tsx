import { useCamera } from "../map/camera";
import { boundsOf, svgPoints } from "../map/geometry";
import { Pin, Slip } from "../map/Pin";
import type { Point } from "../protocol/generated";
import { useBench } from "./bench";
import { type Grip, gripsOf } from "./grips";
import { middleOf } from "./moves";
import { closed, isSolid, type Shape } from "./shapes";

function Outline({ shape, look }: { shape: Shape; look: string }) {
  const points = svgPoints(shape.kind === "road" ? shape.points : closed(shape.points));
  return (
    <g class={`editor-outline ${look}`} data-of={shape.name}>
      <polyline class="back" points={points} />
      <polyline points={points} />
    </g>
  );
}

function GripShape({ grip: { kind, at }, isChosen }: { grip: Grip; isChosen: boolean }) {
  return (
    <Pin at={at}>
      <g class={`editor-grip ${kind} ${isChosen ? "chosen" : ""}`}>
        {kind === "corner" && <rect x={-5.5} y={-5.5} width={11} height={11} />}
        {kind !== "corner" && <circle r={kind === "turn" ? 9 : 6.5} />}
        {kind === "edge" && <path d="M-3.5 0h7M0-3.5v7" />}
        {kind === "turn" && <path d="M4 1.5A4.2 4.2 0 1 1 3-3M3.6-6v3.4H.2" />}
      </g>
    </Pin>
  );
}

function Selected({ shape }: { shape: Shape }) {
  const bench = useBench();
  const pixel = 1 / useCamera().scale.value;
  const grips = gripsOf(bench.preview.value ?? bench.scenario, shape, pixel);
  const [[, south]] = boundsOf([...shape.points, ...grips.map(({ at }) => at)]);
  const turn = grips.find(({ kind }) => kind === "turn");
  const under: Point = [middleOf(shape)[0], south - 24 * pixel];
  return (
    <>
      <Outline shape={shape} look="selected" />
      {turn && isSolid(shape) && (
        <polyline class="editor-stalk" points={svgPoints([shape.piece.at, turn.at])} />
      )}
      {isSolid(shape) && <Slip at={under} text={shape.name} />}
      {grips.map((grip) => (
        <GripShape
          key={`${grip.kind} ${grip.index}`}
          grip={grip}
          isChosen={grip.kind === "corner" && grip.index === bench.corner.value}
        />
      ))}
    </>
  );
}

/** Marks what has a problem, and gives what is selected its grips. */
export function Overlay() {
  const bench = useBench();
  const chosen = bench.shape.value;
  const faulty = bench.shapes.value.filter(({ path }) => bench.problemsWithin(path).length > 0);
  return (
    <>
      {chosen && <Selected shape={chosen} />}
      {faulty.map((shape) => (
        <g key={shape.path.join()}>
          <Outline shape={shape} look="faulty" />
          <Pin at={isSolid(shape) ? (shape.points[1] ?? shape.piece.at) : middleOf(shape)}>
            <g class="editor-alarm" transform="translate(7 -7)">
              <circle r={8} />
              <text>!</text>
            </g>
          </Pin>
        </g>
      ))}
    </>
  );
}
