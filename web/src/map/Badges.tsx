// The map's signs at the size of text, for cards, lists and the key.

import type { Emblem, Side } from "../protocol/generated";
import { CounterShape, type Shown } from "./Counter";
import { EmblemShape } from "./Emblem";
import "./units.css";

export function EmblemBadge({ emblem, side }: { emblem: Emblem; side: Side }) {
  return (
    <svg class={`map-badge of-side-${side}`} viewBox="-15 -15 30 30" aria-hidden="true">
      <rect x={-15} y={-15} width={30} height={30} rx={side === 0 ? 2 : 15} />
      <EmblemShape emblem={emblem} transform="scale(0.95)" />
    </svg>
  );
}

export function CounterBadge({ counter }: { counter: Shown }) {
  return (
    <svg class="map-counter-badge" viewBox="-10 -10 20 20" aria-hidden="true">
      <CounterShape counter={counter} />
    </svg>
  );
}
