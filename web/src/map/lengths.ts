import { signal } from "@preact/signals";
import { stored, tryToStore } from "../app/storage";

const centimetresPerInch = 2.54;

export const isMetric = signal(stored("lengths") === "cm");

export function switchLengths() {
  isMetric.value = !isMetric.value;
  tryToStore("lengths", isMetric.value ? "cm" : "in");
}

/** How many of the player's chosen unit make an inch. */
export const perInch = () => (isMetric.value ? centimetresPerInch : 1);

export function lengthText(inches: number): string {
  const figure = Number((inches * perInch()).toFixed(1));
  return isMetric.value ? `${figure} cm` : `${figure}″`;
}
