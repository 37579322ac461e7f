import type { Parameter } from "../protocol/generated";
import { Icon } from "./Icon";
import { NumberField } from "./NumberField";
import { type Figure, figureIn, stepped } from "./numbers";
import "./Stepper.css";

interface Props {
  id: string;
  label: string;
  parameter: Pick<Parameter, "kind" | "least" | "most" | "required" | "fallback">;
  /** A nudge goes from 1 to -1. */
  skipsZero?: boolean;
  value: string;
  onChange: (value: string) => void;
}

/** A number to type or to nudge. It is text, since some take a word such as "all". */
export function Stepper({ id, label, parameter, skipsZero, value, onChange }: Props) {
  const { kind, fallback } = parameter;
  const isLength = kind === "length";
  const [least, most] = isLength ? [0, Infinity] : [parameter.least, parameter.most];
  const number = figureIn(value);
  // A fallback that is no number, such as "all" or none, lies one step below the least.
  const hasStepBelow = !parameter.required && typeof figureIn(fallback ?? "") === "string";

  function nudged(by: number): Figure {
    if (typeof number === "string") return least;
    if (hasStepBelow && number <= least && by < 0) return "";
    return stepped(number, skipsZero && number + by === 0 ? 2 * by : by, least, most);
  }
  const nudge = (by: number) => onChange(String(nudged(by)));
  const key = (by: number) => (
    <button
      type="button"
      class="button"
      tabIndex={-1}
      aria-label={`${label}: ${by > 0 ? "more" : "less"}`}
      disabled={nudged(by) === number}
      onClick={() => {
        // Safari leaves the focus in the field, which would go on showing what was typed.
        document.getElementById(id)?.blur();
        nudge(by);
      }}
    >
      <Icon name={by > 0 ? "plus" : "minus"} size={16} />
    </button>
  );

  return (
    <div class="stepper" data-repeats>
      {key(-1)}
      <NumberField
        id={id}
        role="textbox"
        aria-describedby={`${id}-help`}
        placeholder={fallback ?? "–"}
        isWhole={!isLength}
        least={least}
        value={value}
        onFigure={(figure) => onChange(String(figure))}
        onNudge={nudge}
      />
      {key(1)}
    </div>
  );
}
