import type { Entry, Problem, Rulebook, Workshop } from "../protocol/generated";

/** What every part of the House rules page works on. */
export interface Book {
  workshop: Workshop;
  /** As published, but for the words of the rules that have been changed. */
  rulebook: Rulebook;
  /** The published data with the house rules laid over it. */
  whole: Entry;
  problems: Problem[];
  /** Takes what `whole` should become. */
  onChange: (whole: Entry) => void;
}
