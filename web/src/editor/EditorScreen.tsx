import { Page } from "../app/Page";
import { route } from "../app/route";
import { Problem } from "../components/Problem";
import { NotHost } from "../home/NotHost";
import { fetchCatalogue } from "../server/api";
import { hostKey } from "../server/hostKey";
import { useAnswer } from "../server/useAnswer";
import { fetchWorkshop } from "../server/workshop";
import { type Draft, draftNamed } from "./draft";
import { Start } from "./Start";
import { textOf } from "./tree";
import { Workbench } from "./Workbench";

function Opened({ draft }: { draft: Draft }) {
  const ruleSet = textOf(draft.scenario.peek().rules);
  const { value: workshop, error } = useAnswer(ruleSet, async () => {
    // The catalogue has the rule set's title.
    const [found] = await Promise.all([fetchWorkshop(ruleSet), fetchCatalogue()]);
    return found;
  });
  return workshop ? <Workbench draft={draft} workshop={workshop} /> : <Problem error={error} />;
}

/** "#/editor" lists the drafts, and "#/editor/ID" is one of them. */
export function EditorScreen() {
  const [, id] = route.value.path;
  const draft = id === undefined ? undefined : draftNamed(id);
  return (
    <Page title="Editor">
      {!hostKey.value ? (
        <>
          <h1>Scenario editor</h1>
          <NotHost />
        </>
      ) : draft ? (
        <Opened key={id} draft={draft} />
      ) : (
        <>
          {id !== undefined && <p class="notice">This browser has no draft at that address.</p>}
          <Start />
        </>
      )}
    </Page>
  );
}
