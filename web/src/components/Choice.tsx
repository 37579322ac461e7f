import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import "./Choice.css";

interface Props<T> {
  label: string;
  options: readonly { value: T; text: ComponentChildren }[];
  value: T | undefined;
  onChange: (value: T) => void;
}

/** Radio buttons drawn as a row of keys. */
export function Choice<T extends string | number>({ label, options, value, onChange }: Props<T>) {
  const name = useId();
  return (
    <div class="choice" role="radiogroup" aria-label={label}>
      {options.map((option) => (
        <label key={option.value} data-chosen={option.value === value}>
          <input
            type="radio"
            name={name}
            checked={option.value === value}
            onChange={() => onChange(option.value)}
          />
          {option.text}
        </label>
      ))}
    </div>
  );
}
