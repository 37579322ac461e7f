import type { LibraryFile } from "../protocol/generated";
import { battleWith, builderOf, formWith } from "./places";

function shortcutsOf({ kind, name, ruleSet, problem }: LibraryFile): [string, string][] {
  if (!ruleSet) return [];
  if (kind === "armies") {
    const edit: [string, string] = ["Edit", builderOf(name)];
    return problem ? [edit] : [["Quick battle", battleWith(ruleSet, name)], edit];
  }
  if (kind === "offers" || problem) return [];
  const files = kind === "scenarios" ? { scenario: name } : { house: name };
  return [
    ["Play", formWith("new", files)],
    ["Study", formWith("lab", files)],
  ];
}

/** The links from a file's row to what is most often done with it. */
export function shortcuts(file: LibraryFile) {
  const links = shortcutsOf(file).map(([text, href]) => (
    <a key={text} class="button" href={href} aria-label={`${text}: ${file.name}`}>
      {text}
    </a>
  ));
  return links.length > 0 && links;
}
