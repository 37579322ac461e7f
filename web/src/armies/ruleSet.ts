import { signal } from "@preact/signals";
import type { Catalogue } from "../protocol/generated";

/** The last that the player chose for an army, so that he need not choose on each visit. */
export const lastRuleSet = signal<string | null>(null);

export const usualRuleSet = ({ ruleSets }: Catalogue) =>
  lastRuleSet.value ?? ruleSets[0]?.name ?? "";
