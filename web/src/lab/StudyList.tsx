import type { StudySummary } from "../protocol/generated";
import { sentence } from "../text/words";
import { progressOf } from "./progress";
import "./Study.css";

export function StudyList({ studies }: { studies: StudySummary[] }) {
  return (
    <section class="stack">
      <h2>Recent studies</h2>
      <ul class="study-rows panel" aria-label="Recent studies">
        {studies.map((study) => (
          <li key={study.token}>
            <div>
              <a href={`#/lab/${study.token}`}>{study.title}</a>
              <p>{study.error ? sentence(study.error) : study.verdict}</p>
            </div>
            <span class="muted">{progressOf(study)}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}
