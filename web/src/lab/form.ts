import { signal } from "@preact/signals";
import type { Handed, OwnScenario } from "../app/handed";
import { figureIn } from "../components/numbers";
import { smallestFirst } from "../home/ScenarioCards";
import type {
  Catalogue,
  Design,
  Draft,
  NewStudy,
  ShippedScenario,
  TextFile,
} from "../protocol/generated";

/** A file of the user's own takes the place of the shipped scenario. */
export interface DraftForm {
  shipped: string;
  own?: OwnScenario;
  house?: TextFile;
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
export const form = signal<Form>({
  kind: "balance",
  draft: { shipped: "" },
  other: { shipped: "" },
  worth: false,
  path: "",
  spread: "range",
  from: "",
  to: "",
  step: "",
  list: "",
  players: ["", ""],
  until: "games",
  games: "",
  precision: "3",
  seed: "",
});

export function fill(changes: Partial<Form>): void {
  form.value = { ...form.value, ...changes };
}

/** The first study is of the smallest scenario, by the usual players. */
export function fillBlanks({ scenarios, usualPlayers }: Catalogue): void {
  if (form.peek().players[0] !== "") return;
  fill({ draft: { shipped: smallestFirst(scenarios)[0]?.name ?? "" }, players: usualPlayers });
}

/** A scenario is tried for balance. House rules alone are compared with the published rules. */
export function fillWith({ scenario, house, ruleSet }: Handed, shipped: ShippedScenario[]): void {
  const fitting = smallestFirst(shipped.filter((each) => each.ruleSet === ruleSet));
  const chosen = fitting.find(({ name }) => name === form.peek().draft.shipped) ?? fitting[0];
  const draft = { shipped: chosen?.name ?? "" };
  if (scenario) {
    fill({ kind: "balance", draft: { ...draft, own: scenario, house }, other: { shipped: "" } });
  } else fill({ kind: "compare", draft, other: { shipped: "", house } });
}

export const draftOf = ({ shipped, own, house }: DraftForm): Draft => ({
  scenario: own ?? shipped,
  house,
});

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

function questionOf(filled: Form): NewStudy {
  const { kind, save, from, to, step } = filled;
  const draft = draftOf(filled.draft);
  switch (kind) {
    case "balance":
      return { kind, ...draft, worth: filled.worth };
    case "compare": {
      const { scenario, house } = draftOf(filled.other);
      return { kind, ...draft, other: scenario || draft.scenario, otherHouse: house };
    }
    case "sweep": {
      const values =
        filled.spread === "list"
          ? listIn(filled.list)
          : `${numberIn(from)}..${numberIn(to)}${step && ` by ${numberIn(step)}`}`;
      return { kind, ...draft, path: filled.path, values };
    }
    case "chances":
      if (!save) throw new Error("Choose a saved game first.");
      return { kind, save };
  }
}

function designOf({ players, until, games, precision, seed }: Form): Design {
  const size =
    until === "precision"
      ? { precision: numberIn(precision) }
      : { games: games ? numberIn(games, true) : undefined };
  return { players, ...size, seed: seed.trim() || undefined };
}

export const studyOf = (filled: Form): NewStudy => ({ ...questionOf(filled), ...designOf(filled) });
