import { useState } from "preact/hooks";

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

/** What is not a number goes to the server as it was typed, to be refused in the server's words. */
function numberIn(text: string): number | string {
  const plain = text.trim().replace("−", "-").replace(",", ".");
  return /^[-+]?(\d+\.?\d*|\.\d+)$/.test(plain) && plain.length < 16 ? Number(plain) : text;
}

export function ScalarField({ label, value, isNumeric, isChanged, isFaulty, onChange }: Props) {
  // "1." is the number 1, but must not lose its point while more is typed.
  const [typed, setTyped] = useState<string | null>(null);
  const read = (text: string) => (isNumeric ? numberIn(text) : text);
  const shared = { "aria-label": label, "aria-invalid": isFaulty, "data-changed": isChanged };
  if (typeof value === "boolean") {
    return <input type="checkbox" {...shared} checked={value} onChange={() => onChange(!value)} />;
  }
  const text = typed !== null && read(typed) === value ? typed : String(value);
  return (
    <input
      class="field"
      {...shared}
      data-numeric={isNumeric}
      style={{ width: `calc(${Math.min(24, Math.max(3, text.length))}ch + 1.2rem)` }}
      autocomplete="off"
      autocapitalize="off"
      spellcheck={false}
      value={text}
      onInput={({ currentTarget }) => {
        setTyped(currentTarget.value);
        onChange(read(currentTarget.value));
      }}
      onBlur={() => setTyped(null)}
    />
  );
}
