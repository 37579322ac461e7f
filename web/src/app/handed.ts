// Files that one screen hands to the form of another.

import { signal } from "@preact/signals";
import type { TextFile } from "../protocol/generated";
import { go } from "./route";

/** The names of its sides are known if it was made in the page. */
export interface OwnScenario extends TextFile {
  sides?: string[];
}

export interface Handed {
  scenario?: OwnScenario;
  house?: TextFile;
  /** The rule set that they are for. */
  ruleSet: string;
}

const handed = signal<Handed | null>(null);

export function handTo(place: "new" | "lab", files: Handed): void {
  handed.value = files;
  go(`#/${place}`);
}

/** Gives them once. */
export function takeHanded(): Handed | null {
  const files = handed.peek();
  handed.value = null;
  return files;
}
