import { useState } from "preact/hooks";
import "./NumberPad.css";

const digits = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];

/** A d100 in two taps, as its two dice lie: the tens, and then the units. 00 and 0 make 100. */
export function PercentilePad({ onPick }: { onPick: (face: number) => void }) {
  const [tens, setTens] = useState<number | null>(null);
  function finish(units: number) {
    setTens(null);
    onPick(10 * (tens ?? 0) + units || 100);
  }
  return (
    <>
      <fieldset class="number-pad percentile" aria-label="Tens">
        {digits.map((digit) => (
          <button
            key={digit}
            type="button"
            class="button"
            aria-pressed={digit === tens}
            onClick={() => setTens(digit)}
          >
            {digit}0
          </button>
        ))}
      </fieldset>
      <fieldset class="number-pad percentile" aria-label="Units" disabled={tens === null}>
        {digits.map((digit) => (
          <button key={digit} type="button" class="button" onClick={() => finish(digit)}>
            {digit}
          </button>
        ))}
      </fieldset>
    </>
  );
}
