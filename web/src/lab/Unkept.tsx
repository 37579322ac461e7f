import { edition } from "#edition";
import type { StudySummary } from "../protocol/generated";

/** Warns of a finished study that could not be stored. */
export function Unkept({ study }: { study: StudySummary }) {
  if (study.keeping !== "unkept") return null;
  return (
    <p class="notice">
      This study could not be stored, and will go when{" "}
      {edition.hasServer ? "Astragal stops" : "the page is closed or reloaded"}. Download its
      report, or free some space and press “Keep” in the lab’s list.
    </p>
  );
}
