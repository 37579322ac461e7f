import { useState } from "preact/hooks";
import { Choice } from "../components/Choice";
import { Dialog } from "../components/Dialog";
import { Problem } from "../components/Problem";
import type { RiskVerbs } from "../protocol/generated";
import { useAnswer } from "../server/useAnswer";
import type { Commander } from "./commander";

/** Leaves a standing choice of risk between rolls, or takes one back. */
export function StandingRisk({ commander, verbs }: { commander: Commander; verbs: RiskVerbs }) {
  const { game, selection } = commander;
  const [who, setWho] = useState<string | null>(null);
  const { side } = game.status.value;
  const isOwn = (unit: { side: number }) => unit.side === side;
  const selected = selection.placed.value.find(isOwn);
  const { value: range } = useAnswer(`${side} ${game.isConnected.value}`, async () => {
    const units = commander.placed.value
      .filter(isOwn)
      .slice(0, 1)
      .map(({ handle }) => handle);
    const orders = await game.ask("orders", { units });
    return orders.find(({ verb }) => verb === verbs.always)?.number;
  });
  if (!range) return null;

  async function give(command: string) {
    if (await commander.act({ type: "command", command })) setWho(null);
  }
  const numbers = Array.from({ length: range.most - range.least + 1 }, (_, at) => range.least + at);
  return (
    <>
      <button type="button" class="button" onClick={() => setWho(selected?.handle ?? "all")}>
        Standing risk…
      </button>
      {who && (
        <Dialog title="Standing risk" onClose={() => setWho(null)}>
          <p>
            Choose a number of dice for every roll, and you are not asked again. Where a roll’s cap
            is lower, the cap is used.
          </p>
          {selected && (
            <Choice
              label="For"
              options={[
                { value: selected.handle, text: selected.name },
                { value: "all", text: "All units" },
              ]}
              value={who}
              onChange={setWho}
            />
          )}
          <fieldset class="row" aria-label="Dice">
            {numbers.map((dice) => (
              <button
                key={dice}
                type="button"
                class="button"
                onClick={() => give(`${verbs.always} ${who} ${dice}`)}
              >
                {dice}
              </button>
            ))}
          </fieldset>
          <button type="button" class="button" onClick={() => give(`${verbs.ask} ${who}`)}>
            Ask me at each roll
          </button>
          <Problem error={game.error.value} />
        </Dialog>
      )}
    </>
  );
}
