import { signal } from "@preact/signals";

const storageKey = "astragal.lengths";
const centimetresPerInch = 2.54;

export const isMetric = signal(localStorage.getItem(storageKey) === "cm");

export function switchLengths() {
  isMetric.value = !isMetric.value;
  localStorage.setItem(storageKey, isMetric.value ? "cm" : "in");
}

/** How many of the player's chosen unit make an inch. */
export const perInch = () => (isMetric.value ? centimetresPerInch : 1);

export function lengthText(inches: number): string {
  const figure = Number((inches * perInch()).toFixed(1));
  return isMetric.value ? `${figure} cm` : `${figure}″`;
}
