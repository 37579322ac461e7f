import type { ComponentProps, InputHTMLAttributes } from "preact";
import { useId } from "preact/hooks";
import { NumberField } from "../components/NumberField";
import { fill, form, type Typed } from "./form";

/** A field's own attributes, with its label and the part of the form that it holds. */
type Holding<Attributes> = { label: string; name: Typed } & Omit<
  Attributes,
  "name" | "value" | "onFigure"
>;

export function TypedField({
  label,
  name,
  ...rest
}: Holding<InputHTMLAttributes<HTMLInputElement>>) {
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

export function FigureField({ label, name, ...rest }: Holding<ComponentProps<typeof NumberField>>) {
  const id = useId();
  return (
    <div class="lab-field">
      <label for={id}>{label}</label>
      <NumberField
        id={id}
        value={form.value[name] ?? ""}
        onFigure={(figure) => fill({ [name]: String(figure) })}
        {...rest}
      />
    </div>
  );
}

interface Option {
  value: string;
  text: string;
}

const listed = (options: Option[]) =>
  options.map(({ value, text }) => (
    <option key={value} value={value}>
      {text}
    </option>
  ));

interface SelectProps {
  label: string;
  options: Option[];
  /** They follow the options, each under its heading. */
  groups?: Record<string, Option[]>;
  value: string;
  onChange: (value: string) => void;
}

export function SelectField({ label, options, groups = {}, value, onChange }: SelectProps) {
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
        {listed(options)}
        {Object.entries(groups).map(
          ([heading, members]) =>
            members.length > 0 && (
              <optgroup key={heading} label={heading}>
                {listed(members)}
              </optgroup>
            ),
        )}
      </select>
    </div>
  );
}
