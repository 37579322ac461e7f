import { Problem } from "../components/Problem";
import { useAttempt } from "../components/useAttempt";
import { fileOf, type KeptArmy, keepArmy } from "./kept";
import { readArmy } from "./lists";

/** A kept army plays as it always has, until its owner takes up the rules that it lists. */
export function Offer({ kept, offer }: { kept: KeptArmy; offer: string }) {
  const { attempt, isBusy, error } = useAttempt();
  const accept = async () => keepArmy(await readArmy(fileOf(kept), { enforce: true }), kept);
  return (
    <section class="notice stack" aria-label="Rules that can be enforced">
      <p>{offer}</p>
      <div class="row">
        <button type="button" class="button" disabled={isBusy} onClick={() => attempt(accept)}>
          Enforce them
        </button>
      </div>
      <Problem error={error} />
    </section>
  );
}
