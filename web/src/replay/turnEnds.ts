import type { Step } from "../protocol/table";
import { type Roster, rosterAfter } from "../server/steps";

/** The units as each turn left them. The first is the roster with which turn 1 began. */
export function turnEndsOf(steps: readonly Step[]): Roster[] {
  const ends: Roster[] = [];
  let roster: Roster = new Map();
  for (const step of steps) {
    roster = rosterAfter(roster, [step]);
    const { turn, over } = step.progress;
    const count = over ? turn + 1 : turn;
    // An umpire may go back, or put the clock on.
    ends.splice(count);
    while (ends.length < count) ends.push(roster);
  }
  return ends;
}
