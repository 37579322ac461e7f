import { chosenFile } from "../library/chosen";
import { HousePicker } from "../library/HousePicker";
import { filesOn } from "../library/library";
import { OwnFiles } from "../library/OwnFiles";
import type { LibraryFile, ShippedScenario } from "../protocol/generated";
import { titled } from "../text/ruleSets";
import { scenarioOf } from "./drafts";
import { SelectField } from "./Fields";
import { type DraftForm, fill, form, otherOf } from "./form";

/** It begins the value of each of the library's scenarios. No name has a slash. */
const own = "mine/";

const ownOption = ({ name, ruleSet, problem }: LibraryFile) => ({
  value: own + name,
  text: `${name} (${[ruleSet && titled(ruleSet), problem && "draft"].filter(Boolean).join(", ")})`,
});

interface Props {
  legend: string;
  name: "draft" | "other";
  scenarios: ShippedScenario[];
}

/** A scenario and its house rules. */
export function DraftFields({ legend, name, scenarios }: Props) {
  const { shipped, mine, house } = form.value[name];
  const change = (changes: Partial<DraftForm>) =>
    fill({ [name]: { ...form.value[name], ...changes } });
  const choose = (value: string) =>
    change(
      value.startsWith(own) ? { mine: value.slice(own.length) } : { shipped: value, mine: "" },
    );
  const ruleSet = scenarioOf(
    name === "other" ? otherOf(form.value) : form.value.draft,
    scenarios,
  )?.ruleSet;

  const file = chosenFile("scenarios", mine);
  const yours = filesOn("scenarios").map(ownOption);
  if (mine && !file) yours.unshift({ value: own + mine, text: `${mine} (not in the library)` });
  const ours = scenarios.map((each) => ({
    value: each.name,
    text: `${each.title} (${titled(each.ruleSet)})`,
  }));
  return (
    <fieldset class="stack">
      <legend class="eyebrow">{legend}</legend>
      <SelectField
        label="Scenario"
        options={name === "other" ? [{ value: "", text: "The same scenario as A" }] : []}
        groups={{ Yours: yours, "With Astragal": ours }}
        value={mine ? own + (file?.name ?? mine) : shipped}
        onChange={choose}
      />
      {ruleSet && (
        <HousePicker
          ruleSet={ruleSet}
          value={house}
          onChange={(chosen) => change({ house: chosen })}
        />
      )}
      <div class="row">
        <OwnFiles
          ruleSet={ruleSet}
          onScenario={(chosen) => change({ mine: chosen })}
          onHouse={(chosen) => change({ house: chosen })}
        />
      </div>
    </fieldset>
  );
}
