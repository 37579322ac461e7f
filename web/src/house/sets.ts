// The library's sets of house rules for one rule set.

import { filesOn, freeName, latestFirst, refreshLibrary } from "../library/library";
import { inTurn, OpenFile, openFile } from "../library/OpenFile";
import { titled } from "../text/ruleSets";

/** Those that name no rule set and fit several are left out, since the page could not show them. */
export const setsFor = (ruleSet: string) =>
  filesOn("house-rules").filter((file) => file.ruleSet === ruleSet);

/** It changes nothing, and is not yet in the library. */
export function beginSet(ruleSet: string): OpenFile {
  const name = freeName("house-rules", `My ${titled(ruleSet)} house rules`);
  return OpenFile.begin({ kind: "house-rules", name }, { rules: ruleSet });
}

/** The set that was changed last, or else a new one. */
export async function openLatestSet(ruleSet: string): Promise<OpenFile> {
  await inTurn(refreshLibrary);
  const [latest] = latestFirst(setsFor(ruleSet));
  return latest ? openFile(latest) : beginSet(ruleSet);
}
