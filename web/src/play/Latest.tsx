import { Caption } from "./Caption";
import type { Commander } from "./commander";
import { resultOf } from "./words";

/** The last step in words, or the result, laid over the map. */
export function Latest({ commander: { game, planner } }: { commander: Commander }) {
  const progress = game.progress.value;
  if (progress.over && !game.isAnimating.value) {
    return (
      <p class="play-result" aria-hidden="true">
        {resultOf(game.table, progress)}
      </p>
    );
  }
  const isHidden = planner.plan.value !== null || Boolean(game.status.value.prompt?.shop);
  return <Caption step={game.lastStep.value} isHidden={isHidden} />;
}
