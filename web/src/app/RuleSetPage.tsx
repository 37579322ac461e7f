import type { ComponentChildren } from "preact";
import { Problem } from "../components/Problem";
import { RuleSetChoice } from "../components/RuleSetChoice";
import { chosenFile, objectionTo } from "../library/chosen";
import { HousePicker } from "../library/HousePicker";
import { useLibrary } from "../library/library";
import { Objected } from "../library/Objected";
import { readFile } from "../library/OpenFile";
import type { Catalogue, Rulebook, TextFile } from "../protocol/generated";
import { fetchCatalogue, fetchRulebook } from "../server/api";
import { hostKey } from "../server/hostKey";
import { useAnswer } from "../server/useAnswer";
import { fetchHouseRulebook } from "../server/workshop";
import { Page } from "./Page";
import { amendQuery, go, route } from "./route";

/** A rule set under any house rules, as of one moment. */
export interface InForce {
  rulebook: Rulebook;
  /** With their name in the library. */
  house?: { name: string; file: TextFile };
}

async function fetchInForce(ruleSet: string, name: string): Promise<InForce> {
  if (!name) return { rulebook: await fetchRulebook(ruleSet) };
  const file = await readFile({ kind: "house-rules", name });
  return { rulebook: await fetchHouseRulebook({ ruleSet, file }), house: { name, file } };
}

interface Props {
  title: string;
  children: (inForce: InForce, catalogue: Catalogue) => ComponentChildren;
}

/** A page about the rule set and the host's house rules that its address names. */
export function RuleSetPage({ title, children }: Props) {
  useLibrary();
  const { value: catalogue, error } = useAnswer("", fetchCatalogue);
  const { path, query } = route.value;
  const [place, ruleSet = catalogue?.ruleSets[0]?.name] = path;
  const house = (hostKey.value && query.get("house")) || "";
  const objection = objectionTo("house-rules", house, ruleSet);
  const key = JSON.stringify([ruleSet, house, chosenFile("house-rules", house)?.version]);
  const answer = useAnswer(key, async () => (ruleSet ? fetchInForce(ruleSet, house) : null));
  // What is shown stays while only the house rules change, so that a search or a form is kept.
  const isShown = !answer.isPending || answer.value?.rulebook.name === ruleSet;
  const choose = (name: string) =>
    amendQuery({ ...Object.fromEntries(query), house: name }, path.join("/"));
  return (
    <Page title={title}>
      <div class="page-title">
        <h1>{title}</h1>
        {catalogue && (
          <RuleSetChoice
            catalogue={catalogue}
            value={ruleSet}
            onChange={(chosen) => go(`#/${place}/${chosen}`)}
          />
        )}
      </div>
      {ruleSet && <HousePicker ruleSet={ruleSet} value={house} onChange={choose} />}
      {!house && query.get("house") && (
        <p class="notice">
          This address names house rules that only the host can open. These are the published rules.
        </p>
      )}
      <Objected objection={objection} />
      <Problem error={error ?? (objection ? null : answer.error)} />
      {catalogue && answer.value && isShown && !objection && children(answer.value, catalogue)}
    </Page>
  );
}
