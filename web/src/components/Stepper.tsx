import { useState } from "preact/hooks";
import type { Parameter } from "../protocol/reference";
import { Icon } from "./Icon";
import "./Stepper.css";

interface Props {
  id: string;
  label: string;
  parameter: Pick<Parameter, "kind" | "least" | "most" | "fallback">;
  value: string;
  onChange: (value: string) => void;
}

/** A number to type or to nudge. It is text, since some take a word such as "all". */
export function Stepper({ id, label, parameter, value, onChange }: Props) {
  // Emptying the field to type afresh must not bring the fallback straight back.
  const [isEmptied, setEmptied] = useState(false);
  const isLength = parameter.kind === "length";
  const [least, most] = isLength ? [0, Infinity] : [parameter.least, parameter.most];
  const number = Number.parseFloat(value);

  function nudge(by: number) {
    setEmptied(false);
    onChange(String(Number.isNaN(number) ? least : Math.min(most, Math.max(least, number + by))));
  }
  const key = (by: number, isSpent: boolean) => (
    <button
      type="button"
      class="button"
      tabIndex={-1}
      aria-label={`${label}: ${by > 0 ? "more" : "less"}`}
      disabled={isSpent}
      onClick={() => nudge(by)}
    >
      <Icon name={by > 0 ? "plus" : "minus"} size={16} />
    </button>
  );

  return (
    <div class="stepper">
      {key(-1, number <= least)}
      <input
        id={id}
        class="field"
        inputMode={isLength ? "decimal" : "numeric"}
        autocomplete="off"
        aria-describedby={`${id}-help`}
        placeholder={parameter.fallback ?? "–"}
        value={isEmptied ? "" : value}
        onInput={(event) => {
          const typed = event.currentTarget.value.replace(/\s/g, "");
          setEmptied(typed === "");
          onChange(typed);
        }}
        onBlur={() => setEmptied(false)}
        onKeyDown={(event) => {
          if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
          event.preventDefault();
          nudge(event.key === "ArrowUp" ? 1 : -1);
        }}
      />
      {key(1, number >= most)}
    </div>
  );
}
