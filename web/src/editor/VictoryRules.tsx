import { Origin } from "../components/Origin";
import { RuleWords } from "../components/RuleWords";
import { fetchRulebook } from "../server/api";
import { useAnswer } from "../server/useAnswer";
import { checkHouseRules } from "../server/workshop";
import { useBench } from "./bench";
import { entryOf, textOf, valueAt, withValue } from "./tree";

const limit = ["victory", "turns"];

/** The rules that use these terms of victory, with the scenario's own numbers in them. */
export function VictoryRules({ terms }: { terms: string[] }) {
  const { scenario, workshop } = useBench();
  const ruleSet = textOf(scenario.rules);
  const house = entryOf(scenario.house);
  // Such a rule may give the usual turn limit, which the scenario's own replaces.
  const isLimited = scenario.turns && valueAt(workshop.data, limit);
  const changes = isLimited ? withValue(house, limit, scenario.turns) : house;
  const { value: published } = useAnswer(ruleSet, () => fetchRulebook(ruleSet));
  const { value: amended } = useAnswer(JSON.stringify(changes), () =>
    checkHouseRules({ ruleSet, changes }),
  );
  const rules = [...(amended?.rules ?? []), ...(published?.rules ?? [])];
  const ids = new Set(terms.flatMap((key) => workshop.citedBy[`victory.${key}`] ?? []));
  const cited = [...ids].flatMap((id) => rules.find((rule) => rule.id === id) ?? []);
  return (
    <>
      {cited.map((rule) => (
        <p key={rule.id} class="editor-rule">
          <RuleWords rule={rule} /> <span class="muted">{rule.id}</span>{" "}
          <Origin origin={rule.origin} />
        </p>
      ))}
    </>
  );
}
