import { Die } from "./Die";
import "./NumberPad.css";

interface Props {
  label: string;
  least: number;
  most: number;
  /** Shows them as the faces of such a die. */
  sides?: number;
  onPick: (value: number) => void;
}

/** A key for every possible answer, so that one tap gives it. */
export function NumberPad({ label, least, most, sides, onPick }: Props) {
  const values = Array.from({ length: most - least + 1 }, (_, at) => least + at);
  return (
    <fieldset class="number-pad" aria-label={label} data-sides={sides} data-repeats>
      {values.map((value) => (
        <button key={value} type="button" class="button" onClick={() => onPick(value)}>
          {sides ? <Die face={value} sides={sides} /> : value}
        </button>
      ))}
    </fieldset>
  );
}
