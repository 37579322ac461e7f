// What a TOML file is. It goes by the look of the text, so that one with a mistake is known too.

import type { Shelf, TextFile } from "../protocol/generated";

const sidesLine = /^[ \t]*(\[\[\s*sides\s*\]\]|sides\s*=\s*\[)/m;
const unitsLine = /^[ \t]*(\[\[\s*units\s*\]\]|units\s*=\s*\[|\[\s*list\s*\])/m;

export function kindOf(text: string): Shelf {
  if (sidesLine.test(text)) return "scenarios";
  if (unitsLine.test(text)) return "armies";
  return /^title\s*=/m.test(text) ? "scenarios" : "house-rules";
}

/** Throws if what was given as house rules is plainly something else. */
export function requireHouseRules({ name, text }: TextFile): void {
  const other = sidesLine.test(text) ? "a scenario" : unitsLine.test(text) && "an army";
  if (other) throw new Error(`${name} is ${other}, not house rules. Add it on the Library page`);
}
