import type { InputHTMLAttributes } from "preact";
import { useId } from "preact/hooks";
import { fill, form, type Typed } from "./form";

type TypedProps = { label: string; name: Typed } & Omit<
  InputHTMLAttributes<HTMLInputElement>,
  "name"
>;

export function TypedField({ label, name, ...rest }: TypedProps) {
  return (
    <label class="lab-field">
      <span>{label}</span>
      <input
        class="field"
        autocomplete="off"
        value={form.value[name]}
        onInput={(event) => fill({ [name]: event.currentTarget.value })}
        {...rest}
      />
    </label>
  );
}

interface SelectProps {
  label: string;
  options: { value: string; text: string }[];
  value: string;
  onChange: (value: string) => void;
}

export function SelectField({ label, options, value, onChange }: SelectProps) {
  const id = useId();
  return (
    <div class="lab-field">
      <label for={id}>{label}</label>
      <select
        id={id}
        class="field"
        value={value}
        onChange={(event) => onChange(event.currentTarget.value)}
      >
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.text}
          </option>
        ))}
      </select>
    </div>
  );
}
