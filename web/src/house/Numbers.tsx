import { useState } from "preact/hooks";
import { RuleDialog } from "../components/RuleDialog";
import type { Entry, Ledger, Problem, Workshop } from "../protocol/generated";
import { counted } from "../text/words";
import { difference, listed, merged } from "./changes";
import { DataTree, holdsSought } from "./DataTree";

interface Props {
  workshop: Workshop;
  ledger: Ledger;
  changes: Entry;
  problems: Problem[];
  onChange: (changes: Entry) => void;
  onShowEffects: () => void;
}

export function Numbers({ workshop, ledger, changes, problems, onChange, onShowEffects }: Props) {
  const [search, setSearch] = useState("");
  const [rule, setRule] = useState<string | null>(null);
  const sought = search.toLowerCase().match(/\S+/g) ?? [];
  const around = { workshop, problems, sought, onRule: setRule };
  const { format: _format, rules: _rules, ...data } = workshop.data;
  const whole = merged(data, changes);
  const count = listed(changes, data).length;
  return (
    <section class="panel stack house-numbers" aria-label="Numbers and tables">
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
        value={whole}
        published={data}
        onChange={(wanted = {}) => onChange(difference(data, wanted))}
      />
      {!holdsSought(around, [], whole) && <p class="muted">Nothing has those words.</p>}
      {count > 0 && (
        <button type="button" class="button primary house-jump" onClick={onShowEffects}>
          {counted(count, "change")}: see the odds
        </button>
      )}
      {rule && <RuleDialog id={rule} ledger={ledger} onClose={() => setRule(null)} />}
    </section>
  );
}
