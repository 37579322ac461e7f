import { useRef } from "preact/hooks";
import { useMovingOn } from "../components/doubleTap";
import { ProgressBar } from "../components/ProgressBar";
import type { Prompt, Table } from "../protocol/generated";
import { canEnd, canLetPass, hasStandingOrders } from "./answers";
import type { Commander } from "./commander";

function endingOf(prompt: Prompt | null, { isMeasured }: Table): string {
  if (!isMeasured) return "Done";
  if (prompt?.shop) return "Done buying";
  return canLetPass(prompt) ? "Let it pass" : "End phase";
}

export function ActionBar({ commander }: { commander: Commander }) {
  const { game } = commander;
  const prompt = commander.prompt.value;
  const { canUndo, wanted, side } = game.status.value;
  const { turn, phase } = game.progress.value;
  const ending = endingOf(prompt, game.table);
  const movingOn = useMovingOn(prompt && `${turn} ${phase} ${side} ${ending}`);
  const hasWait = useRef(false);
  const isAnimating = game.isAnimating.value;
  const isPlayer = game.table.role !== "spectator";
  if (!isAnimating && (!isPlayer || game.progress.value.over || wanted?.isMine)) return null;
  // The bar keeps its shape while turns are played back, so that no button moves under a finger.
  hasWait.current ||= hasStandingOrders(prompt);
  const endWith = (command?: string | null) => () => {
    if (!command) return;
    const end = () => commander.act({ type: "command", command });
    // Purchases may still be waiting their turn.
    return prompt?.shop ? commander.enqueue(end) : end();
  };
  return (
    <div class="play-actions" data-waits={hasWait.current && isPlayer}>
      {isAnimating ? (
        // A press that comes a moment too late must land on nothing that ends a phase.
        <button key="skip" type="button" class="button skip" onClick={() => game.skip()}>
          Skip ahead
        </button>
      ) : (
        <>
          <button
            type="button"
            class="button"
            disabled={!canUndo}
            onClick={() => commander.act({ type: "undo" })}
          >
            Undo
          </button>
          <button
            type="button"
            class="button hinting"
            title="The order that the computer would give in your place"
            disabled={!prompt}
            onClick={() => commander.hint()}
          >
            Hint
            {commander.adviser.isWorking.value && <ProgressBar label="Working out a hint" />}
          </button>
        </>
      )}
      {isPlayer && (
        <>
          <button
            type="button"
            class="button"
            title="The computer gives your orders for the rest of this phase"
            disabled={!prompt}
            {...movingOn}
            onClick={() => commander.act({ type: "delegate" })}
          >
            Delegate
          </button>
          <button
            type="button"
            class={hasWait.current ? "button" : "button primary"}
            disabled={!canEnd(prompt)}
            {...movingOn}
            onClick={endWith(prompt?.ending)}
          >
            {hasWait.current ? "One turn" : ending}
          </button>
          {hasWait.current && (
            <button
              type="button"
              class="button primary wait"
              disabled={!hasStandingOrders(prompt)}
              {...movingOn}
              onClick={endWith(prompt?.waiting)}
            >
              Wait <span>until something happens</span>
            </button>
          )}
        </>
      )}
    </div>
  );
}
