import type { Counter, Unit } from "../protocol/generated";
import { star } from "./Emblem";

export type Shown = Exclude<Counter, "none">;

/** Each has an outline of its own, about 16 across, so that none depends on its colour. */
export const counters: Record<Shown, { name: string; outline: string; sign: string }> = {
  shaken: { name: "Shaken", outline: "M0-8.5 8.5 6.5H-8.5Z", sign: "M0-3V1M0 3.8V4" },
  disordered: {
    name: "Disordered",
    outline: "M0-8.5 8.5 0 0 8.5-8.5 0Z",
    sign: "M-4 1-1.5-2 1.5 2 4-1",
  },
  fleeing: {
    name: "Fleeing",
    outline: "M-7-7H7V2L0 8.5-7 2Z",
    sign: "M-3-4 0-1.5 3-4M-3 0 0 2.5 3 0",
  },
  waiting: {
    name: "Waiting",
    outline: "M0-7a7 7 0 1 0 .01 0Z",
    sign: "M-2-3V3M2-3V3",
  },
  commander: {
    name: "Commander",
    outline: star,
    sign: "",
  },
  charging: { name: "Charging", outline: "M-7 7H7V-2L0-8.5-7-2Z", sign: "M0 4V-4M-3-1 0-4 3-1" },
  ladders: {
    name: "Ladders",
    outline: "M-5.5-8.5h11v17h-11Z",
    sign: "M-2.4-6V6M2.4-6V6M-2-3.5H2M-2 0H2M-2 3.5H2",
  },
  fascines: {
    name: "Fascines",
    outline: "M-8-6 0-4 8-6V6L0 4-8 6Z",
    sign: "M-5-2 5 2M-5 2 5-2M0-3V3",
  },
  barricade: {
    name: "Barricade",
    outline: "M-8.5 6-5.5-6h11L8.5 6Z",
    sign: "M-4.5 3-1-3M-4-3-.5 3M.5 3 4-3M1-3 4.5 3",
  },
  fenders: {
    name: "Fenders",
    outline: "M-8-6H8V3a4 4 0 0 1-8 0 4 4 0 0 1-8 0Z",
    sign: "M-4-3V2M4-3V2",
  },
  damage: {
    name: "Tries made on it",
    outline:
      "M0-10 3-7.2 7-7 7.2-3 10 0 7.2 3 7 7 3 7.2 0 10-3 7.2-7 7-7.2 3-10 0-7.2-3-7-7-3-7.2Z",
    sign: "M1-5-2-1 2 1-1 5",
  },
  objective: { name: "Objective", outline: "M-6-8.5H-3.5L8-3-3.5 2V8.5H-6Z", sign: "" },
  working: {
    name: "Working",
    outline: "M-4.2-7.5h8.4L8.5 0 4.2 7.5h-8.4L-8.5 0Z",
    sign: "M-3 4 1.5-2M-1.5-4.2 4.2 0",
  },
  digging: {
    name: "Digging",
    outline: "M-7.5 7.5V-.5a7.5 7.5 0 0 1 15 0v8Z",
    sign: "M0-3.5V5M-4.5-1Q0-5.5 4.5-1",
  },
  listening: {
    name: "Listening",
    outline: "M-8.5 0-1-7.5a8 8 0 0 1 0 15Z",
    sign: "M-3.5 0h.1M-1-2.2Q.8 0-1 2.2M1.5-4Q4.6 0 1.5 4",
  },
};

/** They grow with the map's `scale`, but less than it does. */
export const counterSize = (scale: number) => Math.min(0.55 + scale / 40, 1.2);

export function countersOf(unit: Unit): Shown[] {
  const all = unit.remarks.map(({ counter }) => counter);
  return [...new Set(all)].filter((counter) => counter !== "none");
}

/** The figure on each of its damage counters: one for each attacker. */
export const triesOn = ({ remarks }: Unit) => remarks.flatMap(({ figure }) => figure ?? []);

interface Props {
  counter: Shown;
  /** Shown in place of its sign. */
  figure?: number;
  transform?: string;
}

export function CounterShape({ counter, figure, transform }: Props) {
  const { outline, sign } = counters[counter];
  return (
    <g class={`map-counter ${counter}`} transform={transform}>
      <path class="outline" d={outline} />
      {figure ? <text>{figure}</text> : sign && <path class="sign" d={sign} />}
    </g>
  );
}
