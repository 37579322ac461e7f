interface Props {
  label: string;
  /** Each with its words. */
  options: readonly (readonly [value: string, text: string])[];
  value: string;
  onChange: (value: string) => void;
}

export function Picker({ label, options, value, onChange }: Props) {
  return (
    <label class="army-field">
      <span class="eyebrow">{label}</span>
      <select class="field" value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {options.map(([each, text]) => (
          <option key={each} value={each}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}
