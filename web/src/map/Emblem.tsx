import type { Emblem } from "../protocol/generated";

const horseHead = "M-6 9C-6 5-3 3-1-1L-5 1-7 2-9-1-4-6-3-10 0-7.5C7-7 8 1 7.5 9Z";

export const star = "M0-9 2.6-3.4 8.6-2.8 4.1 1.4 5.3 7.3 0 4.4-5.3 7.3-4.1 1.4-8.6-2.8-2.6-3.4Z";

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
  ram: {
    name: "Ram",
    solid: "M-10-1H5V-3L11 0.5 5 4V2H-10ZM-5 5a2.4 2.4 0 1 0 .01 0ZM3 5a2.4 2.4 0 1 0 .01 0Z",
    line: "M-8-4-1-9 6-4M-4-6V-1M2-6V-1",
  },
  "siege-tower": {
    name: "Siege tower",
    solid:
      "M-5-10h2.4v2h1.4v-2h2.4v2h1.4v-2H5L7 5H-7ZM-1.5-5v3h3v-3ZM-1.5 0v3h3V0ZM-4 6a2.2 2.2 0 1 0 .01 0ZM4 6a2.2 2.2 0 1 0 .01 0Z",
  },
  shed: { name: "Shed", solid: "M-10 0-6-7H6L10 0Z", line: "M-7 0V7M7 0V7M0 0V7" },
  mantlet: { name: "Mantlet", solid: "M-9-7H9V5H-9ZM-4-4v2h8v-2Z", line: "M-6 5-8 9M6 5 8 9" },
  warship: {
    name: "Warship",
    solid: "M-10-5Q-8 1-4 1H6L8-2V3L11 5H-4Q-11 4-10-5ZM-5-9H5Q6.5-5 5-1H-5Q-3.5-5-5-9Z",
    line: "M-3 5-5 9M1 5-1 9M5 5 3 9",
  },
  barge: { name: "Barge", solid: "M-11 0H11L7 7H-7ZM-6-5H0v4H-6ZM1-7H6v6H1Z" },
  commander: { name: "Commander", solid: star },
  fugitives: { name: "Fugitives", solid: "M-9-6-4.5 0 0-8 4.5 0 9-6 7 4H-7ZM-7 5.5H7V8H-7Z" },
  wagon: {
    name: "Wagon",
    solid: "M-9-6H7L6 2H-8ZM-5 3a3 3 0 1 0 .01 0ZM3 3a3 3 0 1 0 .01 0Z",
    line: "M6 0H11",
  },
  wall: { name: "Wall", solid: "M-10-6h4v3h4v-3h4v3h4v-3h4V7H-10Z" },
  tower: { name: "Tower", solid: "M-7-10h3v3h2.5v-3h3v3H4v-3h3v6L5-2V9H-5V-2L-7-4ZM-1-2v5h2v-5Z" },
  gate: { name: "Gate", solid: "M-10-8h4v3h4v-3h4v3h4v-3h4V8H4V2A4 4 0 0 0-4 2V8H-10Z" },
  boom: { name: "Boom", line: "M-9-6V7M9-6V7M-9-3Q0 7 9-3M-4.5-1.5v4M0 0v4M4.5-1.5v4" },
  breach: {
    name: "Breach",
    solid: "M-10-7h4l1 5 2 2-1 7h-6ZM10-7H7L5-3l1 3-2 7h6ZM-2.5 7 0 3 2.5 7Z",
  },
  ditch: { name: "Ditch", solid: "M-10-4h4L-2 4H2L6-4h4V8H-10Z" },
  ramp: { name: "Ramp or mole", solid: "M-10 7 6-5h4V7Z" },
  beach: { name: "Landing place", line: "M0-9a2 2 0 1 0 .01 0ZM0-5V9M-4-2H4M-8 3Q-6 9 0 9T8 3" },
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
