import { Problem } from "../components/Problem";
import { Wares } from "../components/Wares";
import type { Shop } from "../protocol/generated";
import type { Commander } from "./commander";

/** What a side buys before play, against its budget. */
export function ShopPanel({ commander, shop }: { commander: Commander; shop: Shop }) {
  const { wares, spent, budget } = shop;
  // In one queue with Done buying, which must not overtake a purchase.
  const buy = (name: string, count: string) =>
    commander.enqueue(() => commander.act({ type: "command", command: `buy ${name} ${count}` }));
  return (
    <section aria-label="Shop">
      <Wares wares={wares} onBuy={buy} />
      <div class="wares-total">
        <Problem error={commander.game.error.value} />
        <p role="status">
          <b>
            {spent} of {budget} points spent
          </b>
          , {budget - spent} left
        </p>
        <span class="standing-gauge" aria-hidden="true">
          <span
            style={{ width: `${(100 * spent) / (budget || 1)}%`, background: "var(--accent)" }}
          />
        </span>
      </div>
    </section>
  );
}
