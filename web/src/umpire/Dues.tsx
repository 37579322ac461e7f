import { Icon } from "../components/Icon";
import type { Desk } from "./desk";

/** What is still to be settled, each a tap away, and the warnings. */
export function Dues({ desk }: { desk: Desk }) {
  const dues = desk.game.status.value.prompt?.dues ?? [];
  if (dues.length === 0) return null;
  return (
    <section class="dues" aria-label="Due">
      <h3 class="eyebrow">Due</h3>
      {dues.map(({ text, verb, units }) =>
        verb ? (
          <button key={text} type="button" class="button" onClick={() => desk.choose(units, verb)}>
            {text} <Icon name="next" size={16} />
          </button>
        ) : (
          <p key={text} class="notice">
            {text}
          </p>
        ),
      )}
    </section>
  );
}
