import { withLabels } from "../components/parameters";
import type { Odds, Parameter } from "../protocol/generated";

/** Says why something that was ticked or filled in changes nothing. */
export function IdleNotes({ odds, parameters }: { odds?: Odds | null; parameters: Parameter[] }) {
  return (
    <>
      {odds?.notes.map(({ text, rules }) => (
        <p key={text} class="notice" role="note">
          {withLabels(text, parameters)} <small class="odds-cited">({rules.join(", ")})</small>
        </p>
      ))}
    </>
  );
}
