import { Problem } from "../components/Problem";
import type { Study } from "../protocol/generated";
import { isOver } from "./progress";
import { StudyProgress } from "./StudyProgress";
import "../../../data/report.css";
import "./Study.css";

/** What a study found, or until then, how far it has got. */
export function Findings({ study }: { study: Study }) {
  if (!isOver(study)) return <StudyProgress study={study} />;
  if (study.error) return <Problem error={study.error} />;
  if (!study.findings) return <p>It was stopped before it began.</p>;
  // The server has escaped every name in it, and the page's policy would run no script anyway.
  return <div dangerouslySetInnerHTML={{ __html: study.findings }} />;
}
