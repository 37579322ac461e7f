import { NumberField } from "../components/NumberField";
import { labelled } from "../text/words";

type Scalar = string | number | boolean;

interface Props {
  label: string;
  value: Scalar;
  /** Whether text that reads as a number is one. */
  isNumeric: boolean;
  /** Empty where any text will do. */
  choices: string[];
  isChanged: boolean;
  isFaulty: boolean;
  onChange: (value: Scalar) => void;
}

export function ScalarField(props: Props) {
  const { label, value, isNumeric, choices, isChanged, isFaulty, onChange } = props;
  const shared = { "aria-label": label, "aria-invalid": isFaulty, "data-changed": isChanged };
  if (typeof value === "boolean") {
    return <input type="checkbox" {...shared} checked={value} onChange={() => onChange(!value)} />;
  }
  if (choices.length > 0 && !isNumeric) {
    return (
      <select
        class="field"
        {...shared}
        value={value}
        onChange={({ currentTarget }) => onChange(currentTarget.value)}
      >
        {[...new Set([...choices, String(value)])].map((choice) => (
          <option key={choice} value={choice}>
            {labelled(choice)}
          </option>
        ))}
      </select>
    );
  }
  // With room for a point that is not yet part of the number.
  const letters = Math.min(24, Math.max(3, String(value).length + Number(isNumeric)));
  const field = {
    ...shared,
    value,
    "data-numeric": isNumeric,
    style: { width: `calc(${letters}ch + 1.2rem)` },
  };
  return isNumeric ? (
    <NumberField {...field} role="textbox" onFigure={onChange} />
  ) : (
    <input
      class="field"
      {...field}
      autocomplete="off"
      autocapitalize="off"
      spellcheck={false}
      onInput={({ currentTarget }) => onChange(currentTarget.value)}
    />
  );
}
