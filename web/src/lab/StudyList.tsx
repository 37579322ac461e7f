import { useRef, useState } from "preact/hooks";
import { restorings } from "../backups/backups";
import { Problem } from "../components/Problem";
import { dateOf, joined } from "../library/facts";
import type { StudySummary } from "../protocol/generated";
import { fetchDeletedStudies, fetchStudies } from "../server/api";
import { isOutage, isUnknownKey } from "../server/call";
import { hostKey } from "../server/hostKey";
import { sentence } from "../text/words";
import { isOver, progressOf } from "./progress";
import { StudyActions } from "./StudyActions";
import { Unkept } from "./Unkept";
import { usePolled } from "./usePolled";
import "../library/library.css";
import "./Study.css";

function StudyRow({ study, onChange }: { study: StudySummary; onChange: () => void }) {
  const { title, token, keeping, finished } = study;
  const opens = token !== "" && keeping !== "deleted";
  return (
    <li class="file-row">
      <div class="file-about">
        <h3>{opens ? <a href={`#/lab/${token}`}>{title}</a> : title}</h3>
        {keeping === "deleted" ? (
          <p class="muted">This is in the bin.</p>
        ) : (
          <p>{study.error ? sentence(study.error) : study.verdict}</p>
        )}
        <p class="muted">
          {joined([progressOf(study), !!finished && dateOf({ modified: finished })])}
        </p>
        <Unkept study={study} />
      </div>
      <StudyActions study={study} onChange={onChange} />
    </li>
  );
}

const fetchAll = async () =>
  (await Promise.all([fetchStudies(), fetchDeletedStudies()]))
    .flat()
    .sort(
      (one, other) => (other.finished ?? Number.MAX_VALUE) - (one.finished ?? Number.MAX_VALUE),
    );

/** The host's studies, and those in the bin. It draws nothing if there are none. */
export function StudyList({ title }: { title: string }) {
  const [changes, setChanges] = useState(0);
  const key = hostKey.value && `${hostKey.value} ${changes} ${restorings.value}`;
  const { value, error } = usePolled(key, fetchAll, (all) => all.every(isOver));
  // The last answer stays until the next comes, so that the rows do not jump.
  const studies = useRef<StudySummary[]>([]);
  studies.current = value ?? studies.current;
  // One that is deleted here stays in its place, so that the way back is under the finger.
  const shelved = useRef(new Set<string>());
  for (const { id, keeping } of studies.current) if (keeping !== "deleted") shelved.current.add(id);

  const shown = studies.current.filter(({ id }) => shelved.current.has(id));
  const binned = studies.current.filter(({ id }) => !shelved.current.has(id));
  const rows = (label: string, some: StudySummary[]) => (
    <ul class="panel file-list" aria-label={label}>
      {some.map((study) => (
        <StudyRow key={study.id} study={study} onChange={() => setChanges((count) => count + 1)} />
      ))}
    </ul>
  );
  // The page says so if there is an outage, or the key is wrong.
  if (studies.current.length === 0)
    return isUnknownKey(error) || isOutage(error) ? null : <Problem error={error} />;
  return (
    <section class="stack">
      <h2>{title}</h2>
      {shown.length > 0 && rows(title, shown)}
      {binned.length > 0 && (
        <details class="study-bin">
          <summary>Deleted studies ({binned.length})</summary>
          {rows("Deleted studies", binned)}
        </details>
      )}
    </section>
  );
}
