// The fields of a club's own troop type or nation. It says only how it differs from its model.

import { listOf, textOf } from "../editor/tree";
import { isSame, pairsOf } from "../protocol/entries";
import type { Entry, TypeTable } from "../protocol/generated";
import { alphabetical } from "../text/words";
import type { Book } from "./book";
import { difference } from "./changes";
import { DataTree } from "./DataTree";
import { Labelled, problemsWithin } from "./Labelled";
import { entryIn, filledType, keyFor, keysIn, lineageOf, nameIn, withEntry } from "./own";
import { RuleList } from "./RuleList";

interface Props {
  book: Book;
  table: TypeTable;
  typeKey: string;
  onRule: (id: string) => void;
}

export function TypeFields({ book, table: { key: table, hasRules }, typeKey, onRule }: Props) {
  const { whole, workshop, problems } = book;
  const path = [table, typeKey];
  const own = entryIn(whole, table, typeKey);
  const like = keyFor(whole, table, own.like);
  const model = like === undefined ? {} : filledType(whole, table, like);
  const type = filledType(whole, table, typeKey);
  const models = keysIn(whole, table).filter(
    (key) => key === like || !lineageOf(whole, table, key).includes(typeKey),
  );
  const nameOf = (key: string) => nameIn(whole, table, key);
  const set = (entry: Entry) =>
    book.onChange(withEntry(whole, table, typeKey, Object.fromEntries(pairsOf(entry))));
  // These have fields of their own, or are not taken from a model.
  const apart = ["name", "origin", ...(hasRules ? ["rules"] : [])];
  const valuesOf = (entry: Entry): Entry =>
    Object.fromEntries(pairsOf(entry).filter(([key]) => !apart.includes(key)));
  const kept = Object.fromEntries(["like", ...apart].map((key) => [key, own[key]]));
  return (
    <>
      <Labelled label="Like" problems={problemsWithin(problems, [...path, "like"])}>
        {(wiring) => (
          <select
            class="field"
            {...wiring}
            value={like ?? ""}
            onChange={({ currentTarget }) => set({ ...own, like: currentTarget.value })}
          >
            {like === undefined && <option value="">{textOf(own.like) || "Choose…"}</option>}
            {alphabetical(models, nameOf).map((key) => (
              <option key={key} value={key}>
                {nameOf(key)}
              </option>
            ))}
          </select>
        )}
      </Labelled>
      {hasRules && (
        <Labelled label="Special rules" problems={problemsWithin(problems, [...path, "rules"])}>
          {({ id }) => (
            <RuleList
              id={id}
              label="Special rules"
              whole={whole}
              value={listOf(type.rules)}
              onChange={(rules) =>
                set({ ...own, rules: isSame(rules, model.rules ?? []) ? undefined : rules })
              }
            />
          )}
        </Labelled>
      )}
      <h3>Values</h3>
      <DataTree
        around={{ workshop, whole, problems, sought: [], notOffered: apart, onRule }}
        path={path}
        value={valuesOf(type)}
        published={valuesOf(model)}
        onChange={(wanted = {}) => set({ ...kept, ...difference(model, wanted) })}
      />
    </>
  );
}
