import type { Step } from "../protocol/generated";
import { type Roster, rosterAfter } from "../server/steps";

/** The units as each turn left them. The first is the roster with which turn 1 began. */
export function turnEndsOf(steps: readonly Step[]): Roster[] {
  const ends: Roster[] = [];
  let roster: Roster = new Map();
  for (const step of steps) {
    const after = rosterAfter(roster, [step]);
    const { turn, over } = step.progress;
    // An umpire may go back, or put the clock on.
    ends.splice(turn);
    while (ends.length < turn) ends.push(roster.size > 0 ? roster : after);
    if (over) ends.push(after);
    roster = after;
  }
  return ends;
}
