// The server words every length in inches. A game's pages reword them as they are drawn, so that no
// component has to, and so that what is already in the log follows a change of unit.

import { type ComponentChildren, options } from "preact";
import { inCentimetres, mayHoldLength } from "../map/centimetres";
import { isMetric } from "../map/lengths";
import type { Step, Table } from "../protocol/generated";
import { route } from "./route";

/** Players' names that could be taken for lengths, such as `6" Bolts`. */
const names = new Set<string>();

function keep(found: readonly string[]): void {
  for (const name of found.filter(mayHoldLength)) names.add(name);
}

export function keepTableNames({ title, sides, terrain, ledger }: Table): void {
  const named = [...terrain.areas, ...terrain.roads, ...ledger.specialRules];
  keep([title, ...sides, ...named.map(({ name }) => name)]);
}

export function keepUnitNames(steps: readonly Step[]): void {
  for (const { units } of steps) {
    for (const { name, leader, division } of units) keep([name, leader, division]);
  }
}

/** The other pages deal in the rules' data and in files, which are in inches. */
export const isWordedInCentimetres = () =>
  isMetric.value && ["game", "replay"].includes(route.value.path[0] ?? "");

function reworded(words: ComponentChildren): ComponentChildren {
  if (Array.isArray(words)) return words.map(reworded);
  // The unit is read last, so that only what shows a length is drawn again when it changes.
  const isDue = typeof words === "string" && mayHoldLength(words) && isWordedInCentimetres();
  return isDue ? inCentimetres(words, [...names]) : words;
}

export function rewordLengthsWhenDrawn(): void {
  const next = options.vnode;
  options.vnode = (vnode) => {
    // Preact passes a run of text through here too, as a string in place of props.
    if (vnode.type) {
      const props: Record<string, ComponentChildren> = vnode.props;
      for (const key of ["children", "title", "aria-label"]) {
        if (props[key]) props[key] = reworded(props[key]);
      }
    }
    next?.(vnode);
  };
}
