import type { Commander } from "./commander";

export function ActionBar({ commander }: { commander: Commander }) {
  const { game } = commander;
  const prompt = commander.prompt.value;
  const { canUndo, wanted } = game.status.value;
  const isAnimating = game.isAnimating.value;
  const isPlayer = game.table.role !== "spectator";
  if (!isAnimating && (!isPlayer || game.progress.value.over || wanted?.isMine)) return null;
  const canEnd = prompt?.answers.some(({ command }) => command === "done");
  return (
    <div class="play-actions">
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
            class="button"
            disabled={!prompt}
            onClick={() => commander.suggest()}
          >
            Suggest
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
            onClick={({ detail }) => detail < 2 && commander.act({ type: "delegate" })}
          >
            Delegate
          </button>
          <button
            type="button"
            class="button primary"
            disabled={!canEnd}
            // The second half of a double click would end the next phase unseen.
            onClick={({ detail }) =>
              detail < 2 && commander.act({ type: "command", command: "done" })
            }
          >
            {canEnd && prompt?.about.length ? "Let it pass" : "End phase"}
          </button>
        </>
      )}
    </div>
  );
}
