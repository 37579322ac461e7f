// A scenario that is not yet in the library. Its address says what it is begun from.

import { freeName, refreshLibrary } from "../library/library";
import { OpenFile } from "../library/OpenFile";
import type { Entry } from "../protocol/generated";
import { fetchWorkshop, openScenario } from "../server/workshop";
import { textOf } from "./tree";

/** Each takes the name of a rule set, or of a shipped scenario to copy. */
const beginnings = {
  async new(ruleSet: string): Promise<Entry> {
    return (await fetchWorkshop(ruleSet)).starter;
  },
  async blank(ruleSet: string): Promise<Entry> {
    return { ...(await fetchWorkshop(ruleSet)).blank, rules: ruleSet };
  },
  async copy(shipped: string): Promise<Entry> {
    const { scenario } = await openScenario(shipped);
    return { ...scenario, title: `${textOf(scenario.title)} (copy)` };
  },
};

export type Beginning = keyof typeof beginnings;

const isBeginning = (key: string): key is Beginning => Object.hasOwn(beginnings, key);

export const addressToBegin = (how: Beginning, name: string) => `#/editor?${how}=${name}`;

export function beginningIn(query: URLSearchParams) {
  const how = [...query.keys()].find(isBeginning);
  return how && { how, from: query.get(how) ?? "" };
}

export async function begin(how: Beginning, from: string): Promise<OpenFile> {
  const [scenario] = await Promise.all([beginnings[how](from), refreshLibrary()]);
  const name = freeName("scenarios", textOf(scenario.title) || "New scenario");
  return OpenFile.begin({ kind: "scenarios", name }, { ...scenario, title: name });
}
