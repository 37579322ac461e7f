import { withLabels } from "../components/parameters";
import type { Odds } from "../protocol/reference";

/** Says why something that was ticked or filled in changes nothing. */
export function IdleNotes({ odds }: { odds?: Odds | null }) {
  return (
    <>
      {odds?.notes.map(({ text, rules }) => (
        <p key={text} class="notice" role="note">
          {withLabels(text)} <small class="odds-cited">({rules.join(", ")})</small>
        </p>
      ))}
    </>
  );
}
