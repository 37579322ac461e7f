import type { ComponentChildren } from "preact";
import { Problem } from "../components/Problem";
import { RuleSetChoice } from "../components/RuleSetChoice";
import type { Catalogue, Rulebook } from "../protocol/generated";
import { fetchCatalogue, fetchRulebook } from "../server/api";
import { useAnswer } from "../server/useAnswer";
import { Page } from "./Page";
import { go, route } from "./route";

interface Props {
  title: string;
  children: (rulebook: Rulebook, catalogue: Catalogue) => ComponentChildren;
}

/** A page about the rule set that its address names, with a way to change to another. */
export function RuleSetPage({ title, children }: Props) {
  const { value: catalogue, error } = useAnswer("", fetchCatalogue);
  const [place, name = catalogue?.ruleSets[0]?.name] = route.value.path;
  const rulebook = useAnswer(name ?? "", async () => (name ? fetchRulebook(name) : null));
  return (
    <Page title={title}>
      <div class="page-title">
        <h1>{title}</h1>
        {catalogue && (
          <RuleSetChoice
            catalogue={catalogue}
            value={name}
            onChange={(chosen) => go(`#/${place}/${chosen}`)}
          />
        )}
      </div>
      <Problem error={error ?? rulebook.error} />
      {catalogue && rulebook.value && !rulebook.isPending && children(rulebook.value, catalogue)}
    </Page>
  );
}
