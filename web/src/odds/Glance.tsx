import { BriefChart } from "../components/Chart";
import { FormProblem } from "../components/FormProblem";
import type { Odds, Parameter } from "../protocol/generated";
import type { Answer } from "../server/useAnswer";
import { IdleNotes } from "./IdleNotes";

/** Where the charts are below a long form, the first of them rides along with it. */
export function Glance({
  odds,
  parameters,
}: {
  odds: Answer<Odds | null>;
  parameters: Parameter[];
}) {
  const outcome = odds.value?.outcomes[0];
  if (!outcome && !odds.error) return null;
  return (
    <div class="odds-glance" aria-hidden="true" aria-busy={odds.isPending}>
      <IdleNotes parameters={parameters} odds={odds.value} />
      {outcome?.sampled && <small class="odds-estimate">Estimate</small>}
      {outcome ? (
        <BriefChart outcome={outcome} />
      ) : (
        <FormProblem parameters={parameters} error={odds.error} />
      )}
    </div>
  );
}
