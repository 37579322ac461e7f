import { useLayoutEffect, useState } from "preact/hooks";
import { takeHanded } from "../app/handed";
import { go } from "../app/route";
import { Problem } from "../components/Problem";
import { useAttempt } from "../components/useAttempt";
import { OptionCard } from "../home/OptionCard";
import { OwnFile } from "../home/OwnFile";
import type { Catalogue } from "../protocol/generated";
import { beginStudy } from "../server/api";
import { DesignFields } from "./DesignFields";
import { DraftFields } from "./DraftFields";
import { type Form, fill, fillBlanks, fillWith, form, studyOf } from "./form";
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
  const scenario = draft.own ?? scenarios.find(({ name }) => name === draft.shipped);
  const sides = kind === "chances" ? undefined : scenario?.sides;

  useLayoutEffect(() => {
    fillBlanks(catalogue);
    const handed = takeHanded();
    if (handed) fillWith(handed, scenarios);
  }, []);

  function submit(event: Event) {
    event.preventDefault();
    setAsked(kind);
    attempt(async () => go(`#/lab/${(await beginStudy(studyOf(form.value))).token}`));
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
                onChange={(file) => fill({ save: file })}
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
          <Problem error={asked === kind ? error : null} />
          <button type="submit" class="button primary" disabled={isBusy}>
            Run the study
          </button>
        </div>
      </div>
    </form>
  );
}
