// The address holds all of the form but a saved game, so that a reload drops nothing.

import { smallestFirst } from "../home/ScenarioCards";
import { chosenFile } from "../library/chosen";
import type { Catalogue } from "../protocol/generated";
import type { DraftForm, Form } from "./form";

const noDraft: DraftForm = { shipped: "", mine: "", house: "" };

export const blankForm: Form = {
  kind: "balance",
  draft: noDraft,
  other: noDraft,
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
};

const kinds = ["balance", "compare", "sweep", "chances"] as const;

const draftQuery = ({ shipped, mine, house }: DraftForm, start = "") => ({
  [`${start}scenario`]: shipped,
  [`${start}mine`]: mine,
  [`${start}house`]: house,
});

export function queryOf(form: Form): Record<string, string> {
  const { kind, draft, other, worth, players, save: _save, ...typed } = form;
  return {
    kind,
    ...draftQuery(draft),
    ...draftQuery(other, "other-"),
    worth: worth ? "yes" : "",
    first: players[0],
    second: players[1],
    ...typed,
  };
}

export const isAddressOf = (form: Form, query: URLSearchParams) =>
  Object.entries(queryOf(form)).every(([key, value]) => (query.get(key) ?? "") === value);

function formIn(query: URLSearchParams): Form {
  const text = (key: string) => query.get(key) ?? "";
  const draftIn = (start: string) => ({
    shipped: text(`${start}scenario`),
    mine: text(`${start}mine`),
    house: text(`${start}house`),
  });
  return {
    kind: kinds.find((each) => each === text("kind")) ?? "balance",
    draft: draftIn(""),
    other: draftIn("other-"),
    worth: query.has("worth"),
    path: text("path"),
    spread: text("spread") === "list" ? "list" : "range",
    from: text("from"),
    to: text("to"),
    step: text("step"),
    list: text("list"),
    players: [text("first"), text("second")],
    until: text("until") === "precision" ? "precision" : "games",
    games: text("games"),
    precision: query.get("precision") ?? blankForm.precision,
    seed: text("seed"),
  };
}

/** A scenario is tried for balance. House rules alone are compared with the published rules. */
function withFiles(form: Form, draft: DraftForm, { scenarios }: Catalogue): Form {
  if (draft.mine || draft.shipped) return { ...form, kind: "balance", draft, other: noDraft };
  if (!draft.house) return form;
  const ruleSet = chosenFile("house-rules", draft.house)?.ruleSet;
  const fitting = smallestFirst(scenarios).filter((each) => each.ruleSet === ruleSet);
  const chosen = fitting.find(({ name }) => name === form.draft.shipped) ?? fitting[0];
  return {
    ...form,
    kind: "compare",
    draft: { ...noDraft, shipped: chosen?.name ?? "" },
    other: { ...noDraft, house: draft.house },
  };
}

/** An address with no `kind` gives at most some files, and the rest of the form stays as it was. */
export function formAt(query: URLSearchParams, last: Form, catalogue: Catalogue): Form {
  const { scenarios, levels, usualPlayers } = catalogue;
  const said = formIn(query);
  const form = query.has("kind")
    ? { ...said, save: last.save }
    : withFiles(last, said.draft, catalogue);
  // The first study is of the smallest scenario, by the usual players.
  const shipped = form.draft.shipped || (smallestFirst(scenarios)[0]?.name ?? "");
  const player = (side: 0 | 1) =>
    levels.find(({ name }) => name === form.players[side])?.name ?? usualPlayers[side];
  return { ...form, draft: { ...form.draft, shipped }, players: [player(0), player(1)] };
}
