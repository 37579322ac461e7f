import { Die } from "./Die";
import "./NumberPad.css";

interface Props {
  label: string;
  least: number;
  most: number;
  showsFaces?: boolean;
  onPick: (value: number) => void;
}

/** A key for every possible answer, so that one tap gives it. */
export function NumberPad({ label, least, most, showsFaces, onPick }: Props) {
  const values = Array.from({ length: most - least + 1 }, (_, at) => least + at);
  return (
    <fieldset class="number-pad" aria-label={label} data-faces={showsFaces}>
      {values.map((value) => (
        <button key={value} type="button" class="button" onClick={() => onPick(value)}>
          {showsFaces ? <Die face={value} /> : value}
        </button>
      ))}
    </fieldset>
  );
}
