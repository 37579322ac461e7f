import { useState } from "preact/hooks";
import type { InForce } from "../app/RuleSetPage";
import { route } from "../app/route";
import { originName } from "../components/Origin";
import type { Rule } from "../protocol/generated";
import { counted } from "../text/words";
import { RuleEntry } from "./RuleEntry";
import { Tables } from "./Tables";

const originsIn = (rule: Rule) => [rule.origin, ...rule.clauses.map(({ origin }) => origin)];

export function RuleList({ rulebook, house }: InForce) {
  const [search, setSearch] = useState("");
  const [origin, setOrigin] = useState("");
  const sought = search.toLowerCase().match(/\S+/g) ?? [];
  const query = house ? `?house=${encodeURIComponent(house.name)}` : "";
  const found = rulebook.rules.filter(
    (rule) =>
      (!origin || originsIn(rule).some((each) => each === origin)) &&
      sought.every((word) => `${rule.id} ${rule.text}`.toLowerCase().includes(word)),
  );
  return (
    <div class="stack">
      <div class="row rules-search">
        <input
          type="search"
          class="field"
          aria-label="Search the rules"
          placeholder="Word or number"
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
        <select
          class="field"
          aria-label="Origin"
          value={origin}
          onChange={(event) => setOrigin(event.currentTarget.value)}
        >
          <option value="">Any origin</option>
          {[...new Set(rulebook.rules.flatMap(originsIn))].map((each) => (
            <option key={each} value={each}>
              {originName(each)}
            </option>
          ))}
        </select>
        <p class="muted" role="status">
          {counted(found.length, "rule")}
        </p>
      </div>
      {!origin && <Tables tables={rulebook.tables} sought={sought} />}
      {found.length > 0 && (
        <ol class="panel rules-list" aria-label="Rules">
          {found.map((rule) => (
            <RuleEntry
              key={rule.id}
              rule={rule}
              address={`#/rules/${rulebook.name}/${rule.id}${query}`}
              sought={sought}
              isLinked={rule.id === route.value.path[2]?.toUpperCase()}
            />
          ))}
        </ol>
      )}
    </div>
  );
}
