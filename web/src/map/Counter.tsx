import type { Counter, Unit } from "../protocol/table";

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
    outline: "M0-9 2.6-3.4 8.6-2.8 4.1 1.4 5.3 7.3 0 4.4-5.3 7.3-4.1 1.4-8.6-2.8-2.6-3.4Z",
    sign: "",
  },
};

export function countersOf(unit: Unit): Shown[] {
  const all = unit.remarks.map(({ counter }) => counter);
  return [...new Set(all)].filter((counter) => counter !== "none");
}

export function CounterShape({ counter, transform }: { counter: Shown; transform?: string }) {
  const { outline, sign } = counters[counter];
  return (
    <g class={`map-counter ${counter}`} transform={transform}>
      <path class="outline" d={outline} />
      {sign && <path class="sign" d={sign} />}
    </g>
  );
}
