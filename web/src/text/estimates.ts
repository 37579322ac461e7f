// How a figure is worded when it may be a share of so many rolls, and not exact.

import { percent } from "./words";

/** The number of rolls behind a figure. An exact one has none. */
export type Rolls = number | null | undefined;

/** The square of the 1.96 deviations that hold 95% of samples. */
const zSquared = 3.84;

/**
 * An estimate is marked, and in whole points. One at either end is given by the end of its Wilson
 * interval, since no sample shows that a thing is certain: none in 100 rolls is "<4%".
 */
export function chanceText(chance: number, rolls: Rolls, decimals = 0): string {
  if (!rolls) return percent(chance, decimals);
  const points = Math.round(100 * chance);
  const doubt = Math.ceil((100 * zSquared) / (rolls + zSquared));
  if (points === 0) return `<${doubt}%`;
  return points === 100 ? `>${100 - doubt}%` : `≈${points}%`;
}

export const roughly = (figure: string, rolls: Rolls) => (rolls ? `≈${figure}` : figure);

/** The error is that of an even chance, which is the largest, in 19 samples of 20. */
export function estimateText(rolls: number): string {
  const error = Math.ceil(50 * Math.sqrt(zSquared / (rolls + zSquared)));
  const points = error === 1 ? "1 point" : `${error} points`;
  return `Estimated from ${rolls.toLocaleString("en-GB")} rolls, to within about ${points}.`;
}
