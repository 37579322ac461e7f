// A scenario or house rules from the user's disk. Each goes into the library with its comments.

import { folded, textOf } from "../editor/tree";
import { partOf } from "../protocol/entries";
import type { Catalogue, LibraryFile, TextFile } from "../protocol/generated";
import { fetchCatalogue } from "../server/api";
import { readTextFile } from "../server/files";
import { checkHouseRules, fetchHouseRulebook, openScenario } from "../server/workshop";
import { requireHouseRules } from "./kinds";
import { addFile } from "./library";

const stemOf = ({ name }: TextFile) => name.replace(/\.(toml|txt)$/i, "");

/** The command line could not tell a scenario of this name from one that comes with Astragal. */
export const isShippedName = (name: string, { scenarios }: Catalogue) =>
  scenarios.some((shipped) => shipped.name === folded(name));

/** Its title, as nearly as that may be its name in the library. */
export async function nameOfScenario(file: TextFile): Promise<string> {
  const [{ scenario }, catalogue] = await Promise.all([openScenario(file), fetchCatalogue()]);
  const title = textOf(scenario.title).trim() || stemOf(file);
  return isShippedName(title, catalogue) ? `${title} (copy)` : title;
}

/** One with problems comes in as a draft. */
export async function addScenarioFile(chosen: File): Promise<LibraryFile> {
  const file = await readTextFile(chosen);
  const name = await nameOfScenario(file);
  return addFile("scenarios", { name, text: file.text, isDraft: true });
}

/** For a form, which takes only sound ones. */
export async function addHouseFile(chosen: File, ruleSet?: string | null): Promise<LibraryFile> {
  const file = await readTextFile(chosen);
  requireHouseRules(file);
  try {
    return await addFile("house-rules", { name: stemOf(file), text: file.text });
  } catch (error) {
    // A file need not name its rule set, and the library cannot then tell what is wrong with it.
    if (ruleSet) await fetchHouseRulebook({ ruleSet, file });
    throw error;
  }
}

/** For the House rules page, where a wrong value can be mended. Any other fault refuses the file. */
export async function addHouseDraft(chosen: File, shown: string): Promise<LibraryFile> {
  const file = await readTextFile(chosen);
  requireHouseRules(file);
  const named = /^\s*rules\s*=\s*["']([^"']+)/m.exec(file.text)?.[1];
  const { changes, problems } = await checkHouseRules({ ruleSet: named ?? shown, file });
  const fatal = problems.find(({ path }) => partOf(changes, String(path[0])) === undefined);
  if (fatal) {
    throw new Error(fatal.text.includes(file.name) ? fatal.text : `${file.name}: ${fatal.text}`);
  }
  const text = named ? file.text : `rules = "${shown}"\n${file.text}`;
  return addFile("house-rules", { name: stemOf(file), text, isDraft: true });
}
