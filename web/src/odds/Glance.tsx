import { BriefChart } from "../components/Chart";
import { Problem } from "../components/Problem";
import type { Odds } from "../protocol/reference";
import type { Answer } from "../server/useAnswer";

/** Where the charts are below a long form, the first of them rides along with it. */
export function Glance({ odds }: { odds: Answer<Odds | null> }) {
  const outcome = odds.value?.outcomes[0];
  if (!outcome && !odds.error) return null;
  return (
    <div class="odds-glance" aria-hidden="true" data-pending={odds.isPending}>
      {outcome ? <BriefChart outcome={outcome} /> : <Problem error={odds.error} />}
    </div>
  );
}
