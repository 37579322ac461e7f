import { chosenFile, objectionTo } from "../library/chosen";
import type { ShippedScenario } from "../protocol/generated";
import type { DraftForm } from "./form";

export const scenarioOf = ({ shipped, mine }: DraftForm, scenarios: ShippedScenario[]) =>
  mine ? chosenFile("scenarios", mine) : scenarios.find(({ name }) => name === shipped);

export const objectionToDraft = (draft: DraftForm, scenarios: ShippedScenario[]) =>
  objectionTo("scenarios", draft.mine) ??
  objectionTo("house-rules", draft.house, scenarioOf(draft, scenarios)?.ruleSet);
