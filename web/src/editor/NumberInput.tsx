import type { InputHTMLAttributes } from "preact";
import { useState } from "preact/hooks";

interface Props
  extends Omit<InputHTMLAttributes<HTMLInputElement>, "value" | "role" | "list" | "type"> {
  value: number | undefined;
  /** With nothing, if it is blank. */
  onNumber: (value?: number) => void;
  /** The value stays as it is while the field is blank. */
  isNeverBlank?: boolean;
}

/** Shows "1.0" as it was typed, for as long as the value is the one that the typing gave. */
export function NumberInput({ value, onNumber, isNeverBlank, ...rest }: Props) {
  const [typed, setTyped] = useState<{ text: string; value?: number } | null>(null);
  return (
    <input
      class="field"
      type="number"
      step="any"
      {...rest}
      value={typed && typed.value === value ? typed.text : (value ?? "")}
      onInput={({ currentTarget: { value: text, valueAsNumber } }) => {
        const blank = isNeverBlank ? value : undefined;
        const next = Number.isFinite(valueAsNumber) ? valueAsNumber : blank;
        setTyped({ text, value: next });
        onNumber(next);
      }}
      onBlur={() => setTyped(null)}
    />
  );
}
