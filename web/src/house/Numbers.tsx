import { useState } from "preact/hooks";
import { RuleDialog } from "../components/RuleDialog";
import { pairsOf } from "../protocol/entries";
import type { Entry } from "../protocol/generated";
import type { Book } from "./book";
import { DataTree, holdsSought } from "./DataTree";
import { entryIn, ownKeys, specialRules, withEntry } from "./own";

/** All the data but the special rules and a club's own types, which have lists of their own. */
export function Numbers({ book }: { book: Book }) {
  const { workshop, whole, problems } = book;
  const [search, setSearch] = useState("");
  const [rule, setRule] = useState<string | null>(null);
  const sought = search.toLowerCase().match(/\S+/g) ?? [];
  const around = { workshop, whole, problems, sought, notOffered: [], onRule: setRule };

  const ownTypes = workshop.typeTables.flatMap(({ key: table }) =>
    ownKeys(workshop.data, whole, table).map((key) => ({ table, key })),
  );
  const apart = workshop.typeTables.filter(({ models }) => models.length > 0).map(({ key }) => key);
  const numbers = Object.fromEntries(
    pairsOf(ownTypes.reduce((next, { table, key }) => withEntry(next, table, key), whole)).filter(
      ([key]) => !["format", "rules", specialRules, ...apart].includes(key),
    ),
  );
  const withOwnTypes = (wanted: Entry) =>
    ownTypes.reduce(
      (next, { table, key }) => withEntry(next, table, key, entryIn(whole, table, key)),
      wanted,
    );
  return (
    <section class="stack house-search" aria-label="Numbers and tables">
      <input
        type="search"
        class="field"
        aria-label="Find a number"
        placeholder="Find a number, by a word or a rule’s id"
        value={search}
        onInput={(event) => setSearch(event.currentTarget.value)}
      />
      <DataTree
        // A search opens every fold that it finds something in.
        key={sought.join(" ")}
        around={around}
        path={[]}
        value={numbers}
        published={workshop.data}
        onChange={(wanted = {}) => book.onChange(withOwnTypes({ ...whole, ...wanted }))}
      />
      {!holdsSought(around, [], numbers) && <p class="muted">Nothing has those words.</p>}
      {rule && <RuleDialog id={rule} ledger={book.rulebook} onClose={() => setRule(null)} />}
    </section>
  );
}
