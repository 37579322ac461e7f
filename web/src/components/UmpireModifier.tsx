import { useId, useState } from "preact/hooks";
import type { Parameter } from "../protocol/generated";
import { capitalised } from "../text/words";
import { shownValue, type Values, withValue } from "./parameters";
import { Stepper } from "./Stepper";

interface Props {
  modifier: Parameter;
  reason?: Parameter;
  /** Who makes the roll. Empty where there is no doubt. */
  unit: string;
  values: Values;
  onChange: (values: Values) => void;
}

/** What the umpire adds to one roll. He is asked why once it is something. */
export function UmpireModifier({ modifier, reason, unit, values, onChange }: Props) {
  const id = useId();
  // The value has no spaces at its ends, but the field must keep one while more is typed.
  const [typed, setTyped] = useState("");
  const roll = modifier.help.replace(/^what the umpire adds /, "");
  const label = unit ? `${unit}: ${roll}` : capitalised(roll);
  const why = reason ? shownValue(reason, values) : "";
  return (
    <div class="umpire-modifier">
      <label for={id}>
        {unit && <b>{unit}: </b>}
        {unit ? roll : label}
      </label>
      <Stepper
        id={id}
        label={label}
        parameter={modifier}
        value={shownValue(modifier, values)}
        onChange={(value) => onChange(withValue(values, modifier, value))}
      />
      <span id={`${id}-help`} hidden>
        From {modifier.least} to {modifier.most}
      </span>
      {reason && (modifier.name in values || why) && (
        <input
          class="field"
          aria-label={`Reason for ${label}`}
          placeholder="Why? It goes in the log"
          autocomplete="off"
          autocapitalize="none"
          value={typed.trim() === why ? typed : why}
          onInput={({ currentTarget: { value } }) => {
            setTyped(value);
            onChange(withValue(values, reason, value.trim()));
          }}
        />
      )}
    </div>
  );
}
