import { Page } from "../app/Page";
import { Problem } from "../components/Problem";
import { NotHost } from "../home/NotHost";
import { fetchCatalogue, fetchStudies } from "../server/api";
import { isUnknownKey } from "../server/call";
import { hostKey } from "../server/hostKey";
import { useAnswer } from "../server/useAnswer";
import { isOver } from "./progress";
import { StudyForm } from "./StudyForm";
import { StudyList } from "./StudyList";
import { usePolled } from "./usePolled";

function Lab() {
  const { value: catalogue, error } = useAnswer("", fetchCatalogue);
  const studies = usePolled(hostKey.value, fetchStudies, (all) => all.every(isOver));
  if (isUnknownKey(studies.error)) return <NotHost />;
  return (
    <>
      <Problem error={error ?? studies.error} />
      {catalogue && <StudyForm catalogue={catalogue} />}
      {catalogue && !!studies.value?.length && <StudyList studies={studies.value} />}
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
