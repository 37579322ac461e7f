// Standing orders write the same lines turn after turn, which would bury the news.

import type { LogEntry } from "../protocol/generated";

/** A line is routine if so many of the entries just before it have had the same words. */
const leastRepeats = 2;
const memory = 80;

/** Entries that follow one another, and where the first is in the whole log. */
export interface Passage {
  start: number;
  entries: LogEntry[];
  isRoutine: boolean;
}

/** The log from `first` on. Each passage is one entry, or a run of those that are routine. */
export function passagesOf(log: readonly LogEntry[], first: number, folds: boolean): Passage[] {
  const passages: Passage[] = [];
  for (const [offset, entry] of log.slice(first).entries()) {
    const start = first + offset;
    // Days may pass with nothing to tell.
    if (entry.kind === "turn" && log[start + 1]?.kind === "turn") continue;
    const earlier =
      folds && entry.kind === "step" ? log.slice(Math.max(start - memory, 0), start) : [];
    const isRoutine = earlier.filter(({ text }) => text === entry.text).length >= leastRepeats;
    const last = passages.at(-1);
    if (isRoutine && last?.isRoutine) last.entries.push(entry);
    else passages.push({ start, entries: [entry], isRoutine });
  }
  return passages;
}
