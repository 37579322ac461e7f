// A scenario or house rules that a form has chosen by name, which is "" for none.

import type { LibraryFile, TextFile } from "../protocol/generated";
import { titled } from "../text/ruleSets";
import { sentence } from "../text/words";
import { fileNow, library } from "./library";
import { readFile } from "./OpenFile";

export type Choosable = "scenarios" | "house-rules";

export const chosenFile = (kind: Choosable, name: string) =>
  name ? fileNow({ kind, name }) : undefined;

export const readChosen = async (kind: Choosable, name: string): Promise<TextFile | undefined> =>
  name ? readFile({ kind, name }) : undefined;

export interface Objection {
  text: string;
  /** It can be mended on this file's page. */
  draft?: LibraryFile;
}

/** Why it cannot be used, with these rules if they are known. */
export function objectionTo(
  kind: Choosable,
  name: string,
  ruleSet?: string | null,
): Objection | null {
  if (!name || !library.value) return null;
  const file = chosenFile(kind, name);
  if (!file) {
    const noun = kind === "scenarios" ? "scenario" : "house rules";
    return {
      text: `The library has no ${noun} called “${name}”. Choose again, or look in its bin.`,
    };
  }
  if (ruleSet && file.ruleSet && file.ruleSet !== ruleSet) {
    const [own, wanted] = [titled(file.ruleSet), titled(ruleSet)];
    return { text: `“${file.name}” is for ${own}, not ${wanted}. Choose others, or none.` };
  }
  if (!file.problem) return null;
  return { text: `“${file.name}” is still a draft. ${sentence(file.problem)}`, draft: file };
}
