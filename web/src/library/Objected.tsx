import type { Objection } from "./chosen";
import { pageOf } from "./places";
import "./library.css";

export function Objected({ objection }: { objection: Objection | null }) {
  if (!objection) return null;
  return (
    <p class="problem file-objection" role="alert">
      {objection.text} {objection.draft && <a href={pageOf(objection.draft)}>Mend it</a>}
    </p>
  );
}
