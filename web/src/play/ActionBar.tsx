import type { Commander } from "./commander";

export function ActionBar({ commander }: { commander: Commander }) {
  const { game } = commander;
  const prompt = commander.prompt.value;
  if (game.isAnimating.value) {
    return (
      <div class="play-actions">
        <button key="skip" type="button" class="button skip" onClick={() => game.skip()}>
          Skip ahead
        </button>
      </div>
    );
  }
  if (game.table.role === "spectator" || game.progress.value.over) return null;
  if (game.status.value.wanted?.isMine) return null;
  const canEnd = prompt?.answers.some(({ command }) => command === "done");
  const canUndo = game.status.value.canUndo;
  return (
    <div class="play-actions">
      <button
        type="button"
        class="button"
        disabled={!canUndo}
        onClick={() => commander.act({ type: "undo" })}
      >
        Undo
      </button>
      <button type="button" class="button" disabled={!prompt} onClick={() => commander.suggest()}>
        Suggest
      </button>
      <button
        type="button"
        class="button"
        title="The computer gives your orders for the rest of this phase"
        disabled={!prompt}
        onClick={() => commander.act({ type: "delegate" })}
      >
        Delegate
      </button>
      <button
        type="button"
        class="button primary"
        disabled={!canEnd}
        // The second half of a double click would end the next phase unseen.
        onClick={({ detail }) => detail < 2 && commander.act({ type: "command", command: "done" })}
      >
        {canEnd && prompt?.about.length ? "Let it pass" : "End phase"}
      </button>
    </div>
  );
}
