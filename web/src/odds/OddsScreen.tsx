import { RuleSetPage } from "../app/RuleSetPage";
import { go, route } from "../app/route";
import { Choice } from "../components/Choice";
import type { Rulebook } from "../protocol/generated";
import { labelled } from "../text/words";
import { Situations } from "./Situations";

function Procedures({ rulebook }: { rulebook: Rulebook }) {
  const { name, procedures } = rulebook;
  const procedure = procedures.find((each) => each.name === route.value.path[2]) ?? procedures[0];
  if (!procedure) return null;
  return (
    <div class="stack">
      <Choice
        label="Procedure"
        options={procedures.map((each) => ({ value: each.name, text: labelled(each.name) }))}
        value={procedure.name}
        onChange={(chosen) => go(`#/odds/${name}/${chosen}`)}
      />
      <Situations key={`${name} ${procedure.name}`} rulebook={rulebook} procedure={procedure} />
    </div>
  );
}

export function OddsScreen() {
  return <RuleSetPage title="Odds">{(rulebook) => <Procedures rulebook={rulebook} />}</RuleSetPage>;
}
