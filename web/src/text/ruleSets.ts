import { signal } from "@preact/signals";
import type { Catalogue, ListedRuleSet } from "../protocol/generated";

const listed = signal<readonly ListedRuleSet[]>([]);

export function keepRuleSetTitles({ ruleSets }: Catalogue): void {
  listed.value = ruleSets;
}

/** What to call a rule set, once the catalogue has come. Any other keeps its name. */
export const titled = (ruleSet: string) =>
  listed.value.find(({ name }) => name === ruleSet)?.shortTitle ?? ruleSet;
