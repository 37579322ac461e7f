import { Choice } from "../components/Choice";
import { FigureField, TypedField } from "./Fields";
import { fill, form } from "./form";
import { SettingPicker } from "./SettingPicker";

const spreads = [
  { value: "range", text: "A range" },
  { value: "list", text: "A list" },
] as const;

export function SweepFields() {
  const { spread } = form.value;
  return (
    <fieldset class="stack">
      <legend class="eyebrow">Which number?</legend>
      <SettingPicker />
      <div class="lab-fields">
        <Choice
          label="Values to try"
          options={spreads}
          value={spread}
          onChange={(chosen) => fill({ spread: chosen })}
        />
        {spread === "range" ? (
          <div class="lab-range">
            <FigureField label="From" name="from" required />
            <FigureField label="To" name="to" required />
            <FigureField label="Step" name="step" placeholder="1" />
          </div>
        ) : (
          <TypedField label="Values" name="list" placeholder="1, 2, 4" required />
        )}
      </div>
    </fieldset>
  );
}
