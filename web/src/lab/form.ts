import { signal } from "@preact/signals";
import { amendQuery } from "../app/route";
import { figureIn } from "../components/numbers";
import { readChosen } from "../library/chosen";
import type { Design, Draft, NewStudy, TextFile } from "../protocol/generated";
import { blankForm, queryOf } from "./address";
import { heldSave } from "./heldSave";

/** Each is a name, or "". One of the library's scenarios takes the place of the shipped one. */
export interface DraftForm {
  shipped: string;
  mine: string;
  house: string;
}

export interface Form {
  kind: NewStudy["kind"];
  draft: DraftForm;
  /** With no scenario of its own, it has the first draft's. */
  other: DraftForm;
  worth: boolean;
  path: string;
  spread: "range" | "list";
  from: string;
  to: string;
  step: string;
  list: string;
  save?: TextFile;
  players: [string, string];
  until: "games" | "precision";
  games: string;
  precision: string;
  seed: string;
}

/** The fields that hold whatever was typed. */
export type Typed = { [Key in keyof Form]-?: string extends Form[Key] ? Key : never }[keyof Form];

/** It outlives the screen, since one study mostly leads to another much like it. */
export const form = signal<Form>({ ...blankForm, save: heldSave() });

export function fill(changes: Partial<Form>): void {
  form.value = { ...form.peek(), ...changes };
  amendQuery(queryOf(form.peek()), "lab");
}

/** The library's files are read afresh for each request. */
export const draftOf = async ({ shipped, mine, house }: DraftForm): Promise<Draft> => ({
  scenario: (await readChosen("scenarios", mine)) ?? shipped,
  house: await readChosen("house-rules", house),
});

/** The second draft, with the first's scenario if it has none. */
export const otherOf = ({ draft, other }: Form): DraftForm =>
  other.shipped || other.mine ? other : { ...draft, house: other.house };

function numberIn(text: string, isWhole = false): number {
  const figure = figureIn(text, isWhole);
  if (typeof figure === "number") return figure;
  const wanted = isWhole ? "a whole number, in digits alone" : "a number such as 4 or 4.5";
  throw new Error(`Expected ${wanted}, not “${text}”.`);
}

/** Commas part the values, so one between digits is in doubt, unless there is a run of them. */
function listIn(text: string): string {
  const doubtful = text.match(/[\d.]+(,[\d.]+)*/g)?.find((run) => /^\d+,\d+$/.test(run));
  if (!doubtful) return text;
  const [one, other] = doubtful.split(",");
  throw new Error(
    `“${doubtful}” could be one value or two. Write a decimal with a point, or “${one}, ${other}” for two.`,
  );
}

async function questionOf(filled: Form): Promise<NewStudy> {
  const { kind, save, from, to, step } = filled;
  if (kind === "chances") {
    if (!save) throw new Error("Choose a saved game first.");
    return { kind, save };
  }
  const draft = await draftOf(filled.draft);
  switch (kind) {
    case "balance":
      return { kind, ...draft, worth: filled.worth };
    case "compare": {
      const { scenario, house } = await draftOf(otherOf(filled));
      return { kind, ...draft, other: scenario, otherHouse: house };
    }
    case "sweep": {
      const values =
        filled.spread === "list"
          ? listIn(filled.list)
          : `${numberIn(from)}..${numberIn(to)}${step && ` by ${numberIn(step)}`}`;
      return { kind, ...draft, path: filled.path, values };
    }
  }
}

function designOf({ players, until, games, precision, seed }: Form): Design {
  const size =
    until === "precision"
      ? { precision: numberIn(precision) }
      : { games: games ? numberIn(games, true) : undefined };
  return { players, ...size, seed: seed.trim() || undefined };
}

export const studyOf = async (filled: Form): Promise<NewStudy> => ({
  ...(await questionOf(filled)),
  ...designOf(filled),
});
