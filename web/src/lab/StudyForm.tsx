import { useLayoutEffect, useState } from "preact/hooks";
import { go, route } from "../app/route";
import { Problem } from "../components/Problem";
import { useAttempt } from "../components/useAttempt";
import { OptionCard } from "../home/OptionCard";
import { OwnFile } from "../home/OwnFile";
import { Objected } from "../library/Objected";
import type { Catalogue } from "../protocol/generated";
import { beginStudy } from "../server/api";
import { formAt, isAddressOf } from "./address";
import { DesignFields } from "./DesignFields";
import { DraftFields } from "./DraftFields";
import { objectionToDraft, scenarioOf } from "./drafts";
import { type Form, fill, form, otherOf, studyOf } from "./form";
import { holdSave } from "./heldSave";
import { SweepFields } from "./SweepFields";
import "./StudyForm.css";

const kinds: { kind: Form["kind"]; title: string; text: string }[] = [
  { kind: "balance", title: "Balance", text: "Is this scenario fair?" },
  { kind: "compare", title: "Compare", text: "What does a change or a house rule do?" },
  { kind: "sweep", title: "Sweep", text: "Which value of one number makes it even?" },
  { kind: "chances", title: "Chances", text: "Who is winning a saved game, or was?" },
];

export function StudyForm({ catalogue }: { catalogue: Catalogue }) {
  const { scenarios, levels } = catalogue;
  const { kind, draft, worth, save } = form.value;
  const { attempt, isBusy, error } = useAttempt();
  // A refusal of one kind of study says nothing of another.
  const [asked, setAsked] = useState(kind);
  const sides = kind === "chances" ? undefined : scenarioOf(draft, scenarios)?.sides;
  const drafts =
    kind === "chances" ? [] : kind === "compare" ? [draft, otherOf(form.value)] : [draft];
  const objection = drafts.map((each) => objectionToDraft(each, scenarios)).find(Boolean) ?? null;

  // A change to the form has changed the address already.
  useLayoutEffect(() => {
    const { query } = route.value;
    if (!isAddressOf(form.peek(), query)) fill(formAt(query, form.peek(), catalogue));
  }, [route.value]);

  function submit(event: Event) {
    event.preventDefault();
    setAsked(kind);
    attempt(async () => go(`#/lab/${(await beginStudy(await studyOf(form.value))).token}`));
  }

  return (
    <form class="lab-form" onSubmit={submit}>
      <fieldset class="option-cards" aria-label="Kind of study">
        {kinds.map((each) => (
          <OptionCard
            key={each.kind}
            group="kind"
            title={each.title}
            isChosen={each.kind === kind}
            onChoose={() => fill({ kind: each.kind })}
          >
            <span class="muted">{each.text}</span>
          </OptionCard>
        ))}
      </fieldset>
      <div class="lab-parts panel">
        {kind === "chances" ? (
          <fieldset class="stack">
            <legend class="eyebrow">Which game?</legend>
            <div class="row">
              <OwnFile
                what="A saved game"
                accept=".jsonl"
                file={save}
                onChange={(file) => {
                  holdSave(file);
                  fill({ save: file });
                }}
              />
            </div>
            <p class="muted">
              A game in play gives each side’s chances from there. A finished one gives a graph of
              them, turn by turn.
            </p>
          </fieldset>
        ) : (
          <DraftFields
            legend={kind === "compare" ? "A, the original" : "Which battle?"}
            name="draft"
            scenarios={scenarios}
          />
        )}
        {kind === "balance" && (
          <label class="lab-flag">
            <input
              type="checkbox"
              checked={worth}
              onChange={(event) => fill({ worth: event.currentTarget.checked })}
            />
            <b>Find each unit’s worth</b>{" "}
            <span class="muted">
              The games are played again without each unit, which takes about 30 times as long.
            </span>
          </label>
        )}
        {kind === "compare" && (
          <DraftFields legend="B, the changed one" name="other" scenarios={scenarios} />
        )}
        {kind === "sweep" && <SweepFields />}
        <DesignFields levels={levels} sides={sides} />
        <div class="lab-start">
          <Objected objection={objection} />
          <Problem error={asked === kind && !objection ? error : null} />
          <button type="submit" class="button primary" disabled={isBusy || objection !== null}>
            Run the study
          </button>
        </div>
      </div>
    </form>
  );
}
