import type { Emblem } from "../protocol/table";

const horseHead = "M-6 9C-6 5-3 3-1-1L-5 1-7 2-9-1-4-6-3-10 0-7.5C7-7 8 1 7.5 9Z";

/** Each fills a square of 20 about the origin: `solid` is filled, and `line` is stroked. */
export const emblems: Record<Emblem, { name: string; solid?: string; line?: string }> = {
  foot: {
    name: "Heavy foot",
    solid: "M-7-8Q0-10.5 7-8V1Q7 7 0 10Q-7 7-7 1ZM0-3.5a2.5 2.5 0 1 0 .01 0Z",
  },
  pikes: {
    name: "Pikes",
    solid: "M-4-11l1.3 6.5-4.4-.8ZM2-11l1.3 6.5-4.4-.8ZM8-11l1.3 6.5-4.4-.8Z",
    line: "M-5-5-7.5 9M1-5-1.5 9M7-5 4.5 9",
  },
  warband: {
    name: "Warband",
    solid: "M-9-9l4 1L5 3 3 5-8-5ZM9-9 8-5 3-.5.5-3 5-8ZM-3 .5-.5 3-3 5-5 3Z",
    line: "M1.5 7 7 1.5M4 4l4 4M-1.5 7-7 1.5M-4 4l-4 4",
  },
  "light-foot": {
    name: "Light foot",
    solid: "M-3-8a5.5 8.5 0 1 0 .01 0ZM-3.8-4h1.6v9h-1.6ZM7-11l2.3 6H4.7Z",
    line: "M7-6V9.5",
  },
  skirmishers: {
    name: "Skirmishers",
    solid: "M10.5 0 5.5 3V-3Z",
    line: "M-4-9Q9 0-4 9ZM-9 0H6",
  },
  horse: { name: "Heavy horse", solid: horseHead },
  "light-horse": { name: "Light horse", line: horseHead },
  chariots: {
    name: "Chariots",
    line: "M0-8.5a8.5 8.5 0 1 0 .01 0ZM0-8V8M-7-4 7 4M-7 4 7-4",
  },
  elephants: {
    name: "Elephants",
    solid: "M-11 6V-2Q-11-8-5-8Q-2-8-1-6.5Q10-9 10 0V8H6V3H1V8H-3V1Q-6 2-8-.5V6Z",
  },
  engine: {
    name: "Engine",
    solid: "M-6-10a3 3 0 1 0 .01 0ZM-5 4a2.8 2.8 0 1 0 .01 0ZM6 4a2.8 2.8 0 1 0 .01 0Z",
    line: "M-9 4H9M-5-6 3 4M4 4V-4L9 4",
  },
};

export function EmblemShape({ emblem, transform }: { emblem: Emblem; transform?: string }) {
  const { solid, line } = emblems[emblem];
  return (
    <g class="map-emblem" transform={transform}>
      {solid && <path class="solid" d={solid} />}
      {line && <path class="line" d={line} />}
    </g>
  );
}
