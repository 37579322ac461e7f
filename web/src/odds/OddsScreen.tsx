import { type InForce, RuleSetPage } from "../app/RuleSetPage";
import { go, route } from "../app/route";
import { Choice } from "../components/Choice";
import { labelled } from "../text/words";
import { addressOf } from "./address";
import { Situations } from "./Situations";

function Procedures({ rulebook, house }: InForce) {
  const { name, procedures } = rulebook;
  const procedure = procedures.find((each) => each.name === route.value.path[2]) ?? procedures[0];
  if (!procedure) return null;
  return (
    <div class="stack">
      <Choice
        label="Procedure"
        options={procedures.map((each) => ({ value: each.name, text: labelled(each.name) }))}
        value={procedure.name}
        onChange={(chosen) => go(addressOf(name, chosen, [], house?.name))}
      />
      <Situations key={`${name} ${procedure.name}`} {...{ rulebook, house, procedure }} />
    </div>
  );
}

export function OddsScreen() {
  return <RuleSetPage title="Odds">{(inForce) => <Procedures {...inForce} />}</RuleSetPage>;
}
