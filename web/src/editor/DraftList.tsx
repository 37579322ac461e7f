import { useState } from "preact/hooks";
import { Confirm } from "../components/Confirm";
import { saveAs } from "../server/files";
import { titled } from "../text/ruleSets";
import { Action } from "./Action";
import { deleteDraft } from "./draft";
import { type Kept, shelved } from "./shelf";
import { textOf } from "./tree";

const titleOf = (kept: Kept | null) =>
  kept ? textOf(kept.scenario.title).trim() || "Untitled" : "A draft that this version cannot read";

const dated = (time: number) =>
  new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

export function DraftList() {
  const [doomed, setDoomed] = useState<{ id: string; title: string } | null>(null);
  const drafts = shelved();
  if (drafts.length === 0) return null;
  return (
    <section class="stack">
      <h2>Your drafts</h2>
      <ul class="editor-drafts panel" aria-label="Your drafts">
        {drafts.map(({ id, text, kept }) => (
          <li key={id}>
            {kept ? (
              <a href={`#/editor/${id}`}>
                <b>{titleOf(kept)}</b>{" "}
                <span class="muted">
                  {titled(textOf(kept.scenario.rules))} · {dated(kept.changed)}
                </span>
              </a>
            ) : (
              <>
                <span>{titleOf(kept)}</span>
                <Action
                  icon="download"
                  label="Download it as it is stored"
                  onPress={() => saveAs("draft.json", text)}
                />
              </>
            )}
            <Action
              icon="bin"
              label={`Delete “${titleOf(kept)}”`}
              onPress={() => setDoomed({ id, title: titleOf(kept) })}
            />
          </li>
        ))}
      </ul>
      {doomed && (
        <Confirm
          title="Delete this draft?"
          verb="Delete"
          isDangerous
          onConfirm={async () => deleteDraft(doomed.id)}
          onClose={() => setDoomed(null)}
        >
          “{doomed.title}” will be gone from this browser. A file that you saved from it stays.
        </Confirm>
      )}
    </section>
  );
}
