import type { ComponentChildren } from "preact";
import type { Mark, Piece, Point } from "../protocol/generated";
import {
  bearingOf,
  distance,
  heading,
  minus,
  svgPoint,
  svgPoints,
  svgStance,
  times,
} from "./geometry";
import { WorkShape } from "./WorkShape";
import "./markings.css";

interface Props {
  mark: Mark;
  /** The inches to a pixel, for what must stay in sight at any zoom. */
  pixel: number;
}

/** The part of a work that a crack, gap or causeway takes up. */
export function stretchOf({ points: [at = [0, 0], inner = at], width }: Mark): Piece {
  return { at, facing: bearingOf(minus(at, inner)), width, depth: distance(at, inner), ranges: [] };
}

/** An arrow whose `head` has its tip at the origin and is `length` pixels long. */
const headed =
  (head: string, length: number) =>
  ({ mark: { points }, pixel }: Props) => {
    const [from = [0, 0], to = from] = points.slice(-2);
    const facing = bearingOf(minus(to, from));
    const shaft = svgPoints([from, minus(to, times(heading(facing), length * pixel))]);
    return (
      <>
        <polyline class="back" points={shaft} />
        <polyline class="line" points={shaft} />
        <path
          class="head"
          transform={`${svgStance({ at: to, facing })} scale(${pixel})`}
          d={head}
        />
      </>
    );
  };

/** A line with an end that shows which way it runs. */
function Course({ mark: { points }, pixel }: Props) {
  const [from = [0, 0], to = from] = points.slice(-2);
  const head = `${svgStance({ at: to, facing: bearingOf(minus(to, from)) })} scale(${pixel})`;
  return (
    <>
      <polyline class="back" points={svgPoints(points)} />
      <polyline class="line" points={svgPoints(points)} />
      <path class="head" transform={head} d="M0 0 4.5 10 0 7.5-4.5 10Z" />
    </>
  );
}

function Tunnel({ mark: { points, width }, pixel }: Props) {
  const wide = Math.max(width, 5 * pixel);
  const course = svgPoints(points);
  return (
    <>
      <polyline class="edge" points={course} stroke-width={wide + 3 * pixel} />
      <polyline class="earth" points={course} stroke-width={wide} />
      <polyline class="props" points={course} stroke-width={wide} stroke-dasharray="0.14 0.86" />
    </>
  );
}

function Plot(props: Props) {
  const { points, width } = props.mark;
  return (
    <>
      <polyline class="band" points={svgPoints(points)} stroke-width={width} />
      <Course {...props} />
    </>
  );
}

function Crack({ mark }: Props) {
  const stretch = stretchOf(mark);
  const [half, deep] = [stretch.width * 0.36, stretch.depth];
  const edge: Point[] = [
    [-half, 0],
    [-half * 0.55, deep * 0.5],
    [-half * 0.3, deep * 0.4],
    [0, deep],
    [half * 0.35, deep * 0.45],
    [half * 0.6, deep * 0.6],
    [half, 0],
  ];
  return <polygon transform={svgStance(stretch)} points={edge.join(" ")} />;
}

const workLike =
  (work: "breach" | "ramp") =>
  ({ mark }: Props) => {
    const stretch = stretchOf(mark);
    return (
      <g transform={svgStance(stretch)}>
        <WorkShape work={work} width={stretch.width} depth={stretch.depth} />
      </g>
    );
  };

/** A sign about 20 across at each point, which is never smaller than that in pixels. */
const signed =
  (sign: string) =>
  ({ mark, pixel }: Props) =>
    mark.points.map((at, index) => (
      <g key={index} transform={`translate(${svgPoint(at)}) scale(${Math.max(pixel, 0.08)})`}>
        <circle r={10} />
        <path d={sign} />
      </g>
    ));

/** A square inch at each point, with a figure drawn from its middle. */
const squared =
  (figure: string) =>
  ({ mark: { points } }: Props) => {
    const atEach = (path: string) => points.map((at) => `M${svgPoint(at)}${path}`).join("");
    return (
      <>
        <path class="square" d={atEach("m-.5-.5h1v1h-1Z")} />
        <path class="figure" d={atEach(figure)} />
      </>
    );
  };

const flame = "m0 .42c-.45 0-.42-.42-.2-.62l.1.16.14-.46c.42.36.46.92-.04.92Z";

interface Kind {
  name: string;
  /** How its points are to be read: joined up, across a work, or one by one. */
  lie: "line" | "stretch" | "spots";
  Shape: (props: Props) => ComponentChildren;
}

/** In the order of drawing. */
export const markKinds: Record<Mark["kind"], Kind> = {
  ashes: { name: "Ashes", lie: "spots", Shape: squared("m-.3-.2h.2v.15h-.2Zm.4.3h.2v.15h-.2Z") },
  causeway: { name: "Causeway", lie: "stretch", Shape: workLike("ramp") },
  crack: { name: "Damage", lie: "stretch", Shape: Crack },
  tunnel: { name: "Tunnel", lie: "line", Shape: Tunnel },
  gap: { name: "Gap", lie: "stretch", Shape: workLike("breach") },
  plot: { name: "Still to dig", lie: "line", Shape: Plot },
  order: { name: "Order", lie: "line", Shape: Course },
  guard: { name: "Guard", lie: "line", Shape: headed("M0 0Q7 3 6 13H-6Q-7 3 0 0Z", 12) },
  shot: { name: "Shot", lie: "line", Shape: headed("M0 0 6 13 0 9-6 13Z", 9) },
  charge: { name: "Charge", lie: "line", Shape: headed("M0 0 9 14H-9Z", 13) },
  oil: { name: "Burning oil", lie: "spots", Shape: squared(flame) },
  fire: { name: "Fire", lie: "spots", Shape: squared(flame) },
  pit: { name: "Tunnels meet", lie: "spots", Shape: signed("M-4.5-4.5l9 9M4.5-4.5l-9 9") },
  noise: {
    name: "Noise",
    lie: "spots",
    Shape: signed("M0 0h.1M-3-3q-2.4 3 0 6M3-3q2.4 3 0 6M-5.6-5q-3.6 5 0 10M5.6-5q3.6 5 0 10"),
  },
};

/** Those that show what a unit is told to do, and start under it. */
export const orderKinds: Mark["kind"][] = ["charge", "shot", "guard", "order"];

export function MarkShape({ mark, pixel }: Props) {
  const { Shape } = markKinds[mark.kind];
  return (
    <g class={`map-mark ${mark.kind} of-side-${mark.side} ${mark.isPast ? "past" : ""}`}>
      <Shape mark={mark} pixel={pixel} />
    </g>
  );
}
