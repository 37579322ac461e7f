import { Icon } from "../components/Icon";
import type { Desk } from "./desk";

const duesOf = (desk: Desk) => desk.game.status.value.prompt?.dues ?? [];

/** What needs no task, such as an army about to break. */
export function Warnings({ desk }: { desk: Desk }) {
  return (
    <>
      {duesOf(desk)
        .filter(({ verb }) => !verb)
        .map(({ text }) => (
          <p key={text} class="notice" role="status">
            {text}
          </p>
        ))}
    </>
  );
}

/** What is still to be settled, each a tap away. */
export function Dues({ desk }: { desk: Desk }) {
  const dues = duesOf(desk).filter(({ verb }) => verb);
  if (dues.length === 0) return null;
  return (
    <section class="dues" aria-label="Due">
      <h3 class="eyebrow">Due</h3>
      {dues.map(({ text, verb, units }) => (
        <button key={text} type="button" class="button" onClick={() => desk.choose(units, verb)}>
          {text} <Icon name="next" size={16} />
        </button>
      ))}
    </section>
  );
}
