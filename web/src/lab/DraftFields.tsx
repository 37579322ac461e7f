import { OwnFile } from "../home/OwnFile";
import type { ShippedScenario } from "../protocol/generated";
import { titled } from "../text/ruleSets";
import { SelectField } from "./Fields";
import { type DraftForm, fill, form } from "./form";

interface Props {
  legend: string;
  name: "draft" | "other";
  scenarios: ShippedScenario[];
}

/** A scenario and its house rules. */
export function DraftFields({ legend, name, scenarios }: Props) {
  const { shipped, own, house } = form.value[name];
  const change = (changes: Partial<DraftForm>) =>
    fill({ [name]: { ...form.value[name], ...changes } });
  const options = scenarios.map((each) => ({
    value: each.name,
    text: `${each.title} (${titled(each.ruleSet)})`,
  }));
  if (name === "other") options.unshift({ value: "", text: "The same scenario as A" });
  return (
    <fieldset class="stack">
      <legend class="eyebrow">{legend}</legend>
      {!own && (
        <SelectField
          label="Scenario"
          options={options}
          value={shipped}
          onChange={(chosen) => change({ shipped: chosen })}
        />
      )}
      <div class="row">
        <OwnFile what="Your own scenario" file={own} onChange={(file) => change({ own: file })} />
        <OwnFile what="House rules" file={house} onChange={(file) => change({ house: file })} />
      </div>
    </fieldset>
  );
}
