import type { ComponentChildren } from "preact";
import type { Work } from "../protocol/generated";
import "./works.css";

interface Size {
  width: number;
  depth: number;
}

/** Evenly spaced places along a length, about `gap` apart, as distances from its start. */
function along(length: number, gap: number): number[] {
  const count = Math.max(Math.round(length / gap), 1);
  return Array.from({ length: count }, (_, at) => ((at + 0.5) * length) / count);
}

/** Looks random, from 0 to 1, but is the same at every drawing. */
const scatter = (seed: number) => Math.abs(Math.sin(seed * 12.9898) * 43758.5453) % 1;

const box = (x: number, y: number, width: number, depth: number) =>
  `M${x} ${y}h${width}v${depth}h${-width}Z`;
const merlon = 0.5;

function battlements(width: number, y: number): string {
  return along(width, 0.9)
    .map((x) => box(x - merlon / 2, y, merlon, merlon))
    .join("");
}

function Wall({ width, depth }: Size) {
  const joints = along(width, 1.4).map((x) => `M${x} ${merlon}V${depth}`);
  return (
    <>
      <path class="joints" d={`${joints.join("")}M0 ${(depth + merlon) / 2}H${width}`} />
      <path class="parapet" d={box(0, 0, width, merlon * 0.6)} />
      <path class="merlons" d={battlements(width, -0.12)} />
    </>
  );
}

function Tower({ width, depth }: Size) {
  const flanks = along(depth, 0.9).flatMap((y) =>
    [0, width - merlon].map((x) => box(x, y - merlon / 2, merlon, merlon)),
  );
  return (
    <>
      <path class="floor" d={box(merlon, merlon, width - 2 * merlon, depth - 2 * merlon)} />
      <path
        class="merlons"
        d={battlements(width, 0) + battlements(width, depth - merlon) + flanks.join("")}
      />
    </>
  );
}

function Gate({ width, depth }: Size) {
  const pier = Math.min(0.7, width / 5);
  const planks = along(width, 0.45).map((x) => `M${x} 0V${depth}`);
  const piers = [0, width - pier].map((x) => box(x, -0.3, pier, depth + 0.6));
  return (
    <>
      <path class="timbers" d={planks.join("")} />
      <path class="merlons" d={piers.join("")} />
    </>
  );
}

function Boom({ width, depth }: Size) {
  const logs = along(width, 1.3).map((x) => box(x - 0.48, 0, 0.96, depth));
  return (
    <>
      <path class="chain" d={`M0 ${depth / 2}H${width}`} />
      <path class="logs" d={logs.join("")} />
    </>
  );
}

function Breach({ width, depth }: Size) {
  // In a narrow gap, stubs of full length would meet.
  const reach = Math.min(width / 4.5, 1);
  const stub = (x: number, way: number) =>
    `M${x} 0h${way * 0.9}l${way * -0.45} ${depth * 0.3} ${way * 0.4} ${depth * 0.3} ${way * -0.55} ${depth * 0.4}H${x}Z`;
  const stones = along(width, 0.55 / depth).map((x, at) => {
    const y = (scatter(at + 1) * 1.5 - 0.3) * depth;
    const size = 0.12 + scatter(at + 50) * 0.22;
    const lean = (scatter(at + 90) - 0.5) * size * 2;
    return `M${x - size} ${y}l${size + lean} ${-size} ${size - lean} ${size} ${-size} ${size * 0.8}Z`;
  });
  return (
    <>
      <path class="rubble" d={stones.join("")} />
      <path class="merlons" d={stub(0, reach) + stub(width, -reach)} />
    </>
  );
}

function Ditch({ width, depth }: Size) {
  const slope = depth * 0.38;
  const banks = along(width, 0.5).map(
    (x) => `M${x - 0.16} 0h.32L${x} ${slope}ZM${x - 0.16} ${depth}h.32L${x} ${depth - slope}Z`,
  );
  return <path class="banks" d={banks.join("")} />;
}

/** It grows at its front, so its courses are counted from the back and stay where they are. */
function Ramp({ width, depth }: Size) {
  const courses = Array.from({ length: Math.floor(depth) }, (_, inch) => depth - inch - 0.5);
  const kerbs = courses.flatMap((y) => [-0.2, width - 0.4].map((x) => box(x, y - 0.42, 0.6, 0.84)));
  const piles = along(width, 0.6).map((x) => box(x - 0.14, -0.2, 0.28, 0.6));
  return (
    <>
      <path class="joints" d={courses.map((y) => `M0 ${y}H${width}`).join("")} />
      <path class="rubble" d={kerbs.join("")} />
      <path class="logs" d={piles.join("")} />
    </>
  );
}

function Beach({ width, depth }: Size) {
  const steps = [0.15, 0.3, 0.45].map((share) => `M0 ${depth * share}H${width}`);
  const posts = along(width, 2).map((x) => box(x - 0.15, -0.15, 0.3, 0.3));
  return (
    <>
      <path class="joints" d={steps.join("")} />
      <path class="logs" d={posts.join("")} />
    </>
  );
}

const details: Record<Work, (size: Size) => ComponentChildren> = {
  wall: Wall,
  tower: Tower,
  gate: Gate,
  boom: Boom,
  breach: Breach,
  ditch: Ditch,
  ramp: Ramp,
  beach: Beach,
};

function cracksIn({ width, depth }: Size, count: number): string {
  const crack = (_: unknown, at: number) => {
    const x = width * (0.08 + 0.84 * ((0.2 + at * 0.618) % 1));
    const step = depth / 4;
    return `M${x} 0l-.25 ${step} .45 ${step} -.4 ${step} .2 ${step * 0.8}`;
  };
  return Array.from({ length: count }, crack).join("");
}

interface Props extends Size {
  work: Work;
  cracks?: number;
  isPadded?: boolean;
  isObjective?: boolean;
}

/** A work from above, drawn from the middle of its outer face. */
export function WorkShape({ work, cracks = 0, isPadded, isObjective, ...size }: Props) {
  const { width, depth } = size;
  const Details = details[work];
  const bags = along(width, 0.8).map((x) => `M${x - 0.38} 0a.38 .6 0 0 1 .76 0Z`);
  return (
    <g
      class={`map-work ${work} ${isObjective ? "objective" : ""}`}
      transform={`translate(${-width / 2} 0)`}
    >
      <rect class="shade" width={width} height={depth} />
      {isPadded && <path class="bags" d={bags.join("")} />}
      <rect class="map-base" width={width} height={depth} />
      <Details {...size} />
      {isObjective && <path class="band" d={`M0 ${depth - 0.18}H${width}`} />}
      {cracks > 0 && <path class="cracks" d={cracksIn(size, cracks)} />}
    </g>
  );
}
