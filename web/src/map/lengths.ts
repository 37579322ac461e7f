import { signal } from "@preact/signals";
import { stored, tryToStore } from "../app/storage";
import { centimetresPerInch, tenths } from "./centimetres";

export const isMetric = signal(stored("lengths") === "cm");

export function switchLengths() {
  isMetric.value = !isMetric.value;
  tryToStore("lengths", isMetric.value ? "cm" : "in");
}

export const offerToSwitch = () => (isMetric.value ? "Use inches" : "Use cm");

/** How many of the player's chosen unit make an inch. */
export const perInch = () => (isMetric.value ? centimetresPerInch : 1);

export function lengthText(inches: number): string {
  const figure = tenths(inches * perInch());
  return isMetric.value ? `${figure} cm` : `${figure}″`;
}
