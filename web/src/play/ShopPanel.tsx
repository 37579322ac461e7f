import { Problem } from "../components/Problem";
import { Wares } from "../components/Wares";
import type { Shop } from "../protocol/messages";
import type { Game } from "../server/game";

/** What a side buys before play, against its budget. */
export function ShopPanel({ game, shop }: { game: Game; shop: Shop }) {
  const { wares, spent, budget } = shop;
  return (
    <section aria-label="Shop">
      <Wares
        wares={wares}
        onBuy={(name, count) => game.act({ type: "command", command: `buy ${name} ${count}` })}
      />
      <div class="wares-total">
        <Problem error={game.error.value} />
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
