import type { Game } from "../server/game";

/** Examples of the line, in this game's own handles. */
export function KeyHelp({ game, canWait }: { game: Game; canWait: boolean }) {
  const units = [...game.units.value.values()];
  const [one, other] = [0, 1].map((side) =>
    units.find((unit) => unit.side === side && unit.isPresent)?.handle.toLowerCase(),
  );
  const examples = [
    [`${one} ${other}`, "The first unit attacks the second"],
    [`${one} ${other} WORD`, "A word from the form ticks its box or makes its choice"],
    [`${one} ${other} -WORD`, "A minus unticks, and WORD=2 gives a number"],
    [`${one} TASK`, "A task by name, or its first letters"],
    ["d", "Settle the first thing that is due"],
    ["n", "Next phase"],
    ...(canWait ? [["w", "Let time pass until something happens"]] : []),
    ["u", "Take back the last step"],
  ];
  if (!one || !other) return null;
  return (
    <section class="key-help" aria-label="By keyboard">
      <h3 class="eyebrow">Just type, then press Enter</h3>
      <dl>
        {examples.map(([keys, meaning]) => (
          <div key={meaning}>
            <dt>
              <kbd>{keys}</kbd>
            </dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
