import { useState } from "preact/hooks";
import { amend, route } from "../app/route";
import { Choice } from "../components/Choice";
import { ParameterForm } from "../components/ParameterForm";
import { argumentsOf, type Values } from "../components/parameters";
import { queryOf, situationsIn } from "../odds/address";
import { Comparison } from "../odds/Comparison";
import { Results } from "../odds/Results";
import type { Call, Procedure, Rulebook, TextFile } from "../protocol/generated";
import { oddsOf } from "../server/odds";
import { useAnswer } from "../server/useAnswer";
import { labelled, plain } from "../text/words";
import { situationOf } from "./words";
import "../odds/Situations.css";

const useOdds = (ruleSet: string, call: Call | null) =>
  useAnswer(JSON.stringify(call), async () => call && oddsOf({ ruleSet }, call));

interface Props {
  rulebook: Rulebook;
  procedure: Procedure;
  /** Absent while nothing is changed. */
  house?: TextFile;
  isFaulty: boolean;
}

/** One roll under the published rules and under the house's. The address holds the situation. */
export function BeforeAndAfter({ rulebook, procedure, house, isFaulty }: Props) {
  const [isFormOpen, setFormOpen] = useState(false);
  const [values = {}] = situationsIn(route.value.query, procedure.example);
  const call = { procedure: procedure.name, arguments: argumentsOf(values).sort() };
  const before = useOdds(rulebook.name, call);
  const after = useOdds(rulebook.name, isFaulty ? null : { ...call, house });
  const here = `#/house/${rulebook.name}`;
  const set = (changed: Values) => amend(`${here}/${procedure.name}?${queryOf([changed])}`);
  return (
    <section class="stack" aria-label="Odds before and after">
      <div class="panel stack">
        <h2>Odds before and after</h2>
        <Choice
          label="Procedure"
          options={rulebook.procedures.map(({ name }) => ({ value: name, text: labelled(name) }))}
          value={procedure.name}
          onChange={(chosen) => amend(`${here}/${chosen}`)}
        />
        <p>{plain(procedure.summary)}</p>
        {procedure.parameters.length > 0 && (
          <details
            class="house-situation"
            open={isFormOpen}
            onToggle={(event) => setFormOpen(event.currentTarget.open)}
          >
            <summary>
              Situation <span class="muted">{situationOf(values)}</span>
            </summary>
            {isFormOpen && (
              <ParameterForm
                folds
                parameters={procedure.parameters}
                values={values}
                onChange={set}
              />
            )}
          </details>
        )}
      </div>
      {before.value && after.value && (
        <div class="house-difference" aria-busy={before.isPending || after.isPending}>
          <Comparison a={before.value} b={after.value} names={["Before", "After"]} />
        </div>
      )}
      <div class="house-odds">
        <section aria-label="Before">
          <h3>Before</h3>
          <Results parameters={procedure.parameters} odds={before} />
        </section>
        <section aria-label="After">
          <h3>After</h3>
          {isFaulty ? (
            <p class="panel muted">There are no odds until your changes are mended.</p>
          ) : (
            <Results parameters={procedure.parameters} odds={after} />
          )}
        </section>
      </div>
    </section>
  );
}
