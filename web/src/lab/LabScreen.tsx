import { Page } from "../app/Page";
import { Problem } from "../components/Problem";
import { NotHost } from "../home/NotHost";
import { useLibrary } from "../library/library";
import { fetchCatalogue } from "../server/api";
import { isUnknownKey } from "../server/call";
import { hostKey } from "../server/hostKey";
import { useAnswer } from "../server/useAnswer";
import { StudyForm } from "./StudyForm";
import { StudyList } from "./StudyList";

function Lab() {
  const { value: catalogue, error } = useAnswer("", fetchCatalogue);
  const { library, error: refusal } = useLibrary();
  if (isUnknownKey(refusal)) return <NotHost />;
  return (
    <>
      <Problem error={error ?? refusal} />
      {catalogue && (library || refusal) && <StudyForm catalogue={catalogue} />}
      {catalogue && <StudyList title="Recent studies" />}
    </>
  );
}

export function LabScreen() {
  return (
    <Page title="The lab">
      <div>
        <h1>The lab</h1>
        <p class="muted">The computer plays a battle many times over, and reports what it finds.</p>
      </div>
      {hostKey.value ? <Lab /> : <NotHost />}
    </Page>
  );
}
