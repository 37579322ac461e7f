import { labelled } from "../text/words";

const opponents: Record<string, { title: string; text: string }> = {
  random: { title: "Random", text: "Gives any legal order, with no plan at all." },
  drill: { title: "Drill", text: "Follows fixed habits, and never looks ahead." },
  "search:1": { title: "Quick", text: "Looks ahead a little, with next to no wait." },
  "search:2": { title: "Careful", text: "Looks ahead, for about a second a turn in a big battle." },
  "search:3": {
    title: "Deep",
    text: "Looks hardest, for about ten seconds a turn in a big battle.",
  },
};

export const usualOpponent = "search:2";

/** A kind of computer player, in a player's words. */
export const opponentOf = (name: string) => opponents[name] ?? { title: labelled(name), text: "" };
