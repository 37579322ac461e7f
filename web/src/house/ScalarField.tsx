import { NumberField } from "../components/NumberField";

type Scalar = string | number | boolean;

interface Props {
  label: string;
  value: Scalar;
  /** Whether text that reads as a number is one. */
  isNumeric: boolean;
  isChanged: boolean;
  isFaulty: boolean;
  onChange: (value: Scalar) => void;
}

export function ScalarField({ label, value, isNumeric, isChanged, isFaulty, onChange }: Props) {
  const shared = { "aria-label": label, "aria-invalid": isFaulty, "data-changed": isChanged };
  if (typeof value === "boolean") {
    return <input type="checkbox" {...shared} checked={value} onChange={() => onChange(!value)} />;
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
