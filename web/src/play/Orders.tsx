import { useState } from "preact/hooks";
import type { Order } from "../protocol/generated";
import { labelled, sentence } from "../text/words";
import { type Commander, firstIntent } from "./commander";
import { familyOf, headsOf } from "./families";
import { isArmed } from "./intent";

/** With more buttons than this, those that are refused wait behind one. */
const mostUnfolded = 12;

/** The buttons for what the selected units can be told to do. */
export function Orders({ commander }: { commander: Commander }) {
  const [showsAll, setShowsAll] = useState(false);
  const heads = headsOf(commander.selection.orders.value);
  const legal = heads.filter(({ refusal }) => !refusal);
  const folds = heads.length > mostUnfolded && legal.length < heads.length;
  return (
    <div class="play-orders">
      {(folds && !showsAll ? legal : heads).map((order) => (
        <OrderButton key={`${order.command} ${order.needs}`} commander={commander} order={order} />
      ))}
      {folds && (
        <button
          type="button"
          class="button quiet"
          aria-expanded={showsAll}
          onClick={() => setShowsAll(!showsAll)}
        >
          {showsAll ? "Fewer" : `${heads.length - legal.length} it cannot do`}
        </button>
      )}
    </div>
  );
}

function OrderButton({ commander, order }: { commander: Commander; order: Order }) {
  const { planner, selection } = commander;
  const isFamily = familyOf(order, selection.orders.value).length > 0;
  const look = () => planner.glance(firstIntent(order));
  // A click on a target takes the focus from here, and must still find its odds on show.
  const lookAway = () => planner.plan.peek()?.intent.target || planner.glance(null);
  // A refused order stays in reach of the pointer and the keys, so that it can say why.
  return (
    <button
      type="button"
      class="button"
      aria-disabled={order.refusal !== null}
      aria-pressed={isArmed(order) ? selection.chosen.value === order : undefined}
      aria-description={sentence(order.refusal ?? order.help)}
      data-repeats={isFamily}
      onMouseEnter={look}
      onMouseLeave={lookAway}
      onFocus={look}
      onBlur={lookAway}
      onClick={() => commander.choose(order)}
    >
      {isFamily ? `${labelled(order.verb)}…` : labelled(order.title)}
    </button>
  );
}
