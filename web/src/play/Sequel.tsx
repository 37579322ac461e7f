import type { Preview } from "../protocol/generated";
import type { Commander } from "./commander";

/** Where an answer leads, in the log's own words. The map has the ghosts of those that move. */
export function Sequel({ commander, preview }: { commander: Commander; preview: Preview }) {
  if (!preview.sequel) return null;
  const { moved, account } = preview.sequel;
  const { side } = commander.game.status.value;
  // An evader's roll may yet move it.
  const until = preview.moved ? "" : " until dice are rolled";
  const staying = commander
    .named(commander.prompt.value?.about)
    .filter((each) => each.side === side && !moved.some(({ unit }) => unit === each.handle))
    .map(({ handle }) => `${handle} stays where it is${until}.`);
  return <p class="play-sequel">{[...staying, ...account].join("\n")}</p>;
}
