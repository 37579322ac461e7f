import type { ComponentProps } from "preact";
import { useState } from "preact/hooks";
import { centimetresPerInch, inchesOf, tenths } from "../map/centimetres";
import { figureIn } from "./numbers";
import { Stepper } from "./Stepper";

/** What is not a figure is passed on, for the server to refuse. */
function converted(text: string, convert: (figure: number) => number): string {
  const figure = figureIn(text);
  return typeof figure === "number" ? String(convert(figure)) : text;
}

const shown = (inches: string) => converted(inches, (each) => tenths(each * centimetresPerInch));

/** A length that is shown and typed in centimetres. Its value is in inches all the same. */
export function MetricStepper({
  parameter,
  value,
  onChange,
  ...rest
}: ComponentProps<typeof Stepper>) {
  // The way to inches and back would turn "1." into "1" under the typist's fingers.
  const [typed, setTyped] = useState("");
  const { fallback } = parameter;
  return (
    <Stepper
      {...rest}
      parameter={{ ...parameter, fallback: fallback && shown(fallback) }}
      value={converted(typed, inchesOf) === value ? typed : shown(value)}
      onChange={(text) => {
        setTyped(text);
        onChange(converted(text, inchesOf));
      }}
    />
  );
}
