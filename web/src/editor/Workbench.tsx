import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { go } from "../app/route";
import { Icon } from "../components/Icon";
import { Problem } from "../components/Problem";
import { useAttempt } from "../components/useAttempt";
import { download } from "../library/actions";
import { fileAt } from "../library/library";
import { formWith } from "../library/places";
import { SaveState } from "../library/SaveState";
import type { Workshop } from "../protocol/generated";
import { fileNameOf, saveAs } from "../server/files";
import { useAnswer } from "../server/useAnswer";
import { checkScenario, fetchHouseForm } from "../server/workshop";
import { titled } from "../text/ruleSets";
import { Action } from "./Action";
import { Bench, BenchContext, useBench } from "./bench";
import type { Draft } from "./draft";
import { EditorMap } from "./EditorMap";
import { Palette } from "./Palette";
import { Panel } from "./Panel";
import { reworded } from "./problems";
import { entryOf, textOf } from "./tree";
import { Verdict } from "./Verdict";
import "./Workbench.css";

/** In a field too, where the browser's own undo would fight the draft's. */
function useUndoKeys(draft: Draft): void {
  useLayoutEffect(() => {
    function hear(event: KeyboardEvent) {
      const key = event.key.toLowerCase();
      if (!(event.ctrlKey || event.metaKey) || event.altKey || !["z", "y"].includes(key)) return;
      event.preventDefault();
      if (key === "y" || event.shiftKey) draft.redo();
      else draft.undo();
    }
    addEventListener("keydown", hear);
    return () => removeEventListener("keydown", hear);
  }, [draft]);
}

function Head() {
  const bench = useBench();
  const { draft, scenario } = bench;
  const { attempt, isBusy, error } = useAttempt();
  const [title, ruleSet] = [textOf(scenario.title), textOf(scenario.rules)];

  // It asks afresh, since the last answer may be from before the last keystroke.
  const send = (place: "new" | "lab") =>
    attempt(async () => {
      const [problem] = (await checkScenario(scenario)).problems;
      if (problem) return bench.show(problem.path);
      await draft.nameByTitle();
      await draft.file.keep();
      go(formWith(place, { scenario: draft.file.name.peek() }));
    });
  // The library's text has its comments, if it has not been edited. What it lacks is written out.
  const save = () =>
    attempt(async () => {
      const { file } = draft;
      await draft.nameByTitle();
      if (file.isInLibrary.peek() && !file.error.peek() && fileAt(file.ref()))
        return download(file.ref());
      saveAs(fileNameOf(title, "toml", "scenario"), (await checkScenario(scenario)).toml);
    });
  const isBarred = isBusy || bench.problems.length > 0;
  return (
    <>
      <div class="editor-head">
        <div class="editor-title">
          <p class="eyebrow">
            <a href="#/editor">Scenarios</a> · {titled(ruleSet)}
          </p>
          <h1>{title.trim() || "Untitled"}</h1>
          {draft.otherName.value && <p class="muted">In the library as “{draft.otherName}”</p>}
        </div>
        <div class="editor-history">
          <Action
            icon="undo"
            label="Undo"
            isDisabled={draft.past.value.length === 0}
            onPress={() => draft.undo()}
          />
          <Action
            icon="redo"
            label="Redo"
            isDisabled={draft.future.value.length === 0}
            onPress={() => draft.redo()}
          />
        </div>
        <div class="row editor-outlets">
          <button type="button" class="button" disabled={isBusy} onClick={save}>
            <Icon name="download" /> Save the file
          </button>
          <button type="button" class="button" disabled={isBarred} onClick={() => send("lab")}>
            <Icon name="flask" /> To the lab
          </button>
          <button
            type="button"
            class="button primary"
            disabled={isBarred}
            onClick={() => send("new")}
          >
            <Icon name="swords" /> Play
          </button>
        </div>
      </div>
      <Problem error={error} />
    </>
  );
}

function Notices({ draft }: { draft: Draft }) {
  return (
    <>
      <SaveState file={draft.file} />
      {draft.misnaming.value && (
        <p class="notice" role="status">
          {draft.misnaming.value}
        </p>
      )}
      {draft.notes.value.length > 0 && (
        <div class="notice editor-notes">
          <ul>
            {draft.notes.value.map((note, index) => (
              <li key={index}>{note}</li>
            ))}
          </ul>
          <Action icon="close" label="Dismiss the notes" onPress={() => draft.setNotes([])} />
        </div>
      )}
    </>
  );
}

/** One draft, open for editing. */
export function Workbench({ draft, workshop }: { draft: Draft; workshop: Workshop }) {
  const bench = useMemo(() => new Bench(draft, workshop), [draft, workshop]);
  const { scenario } = bench;
  const [tries, setTries] = useState(0);
  const { error } = useAnswer(`${tries} ${JSON.stringify(scenario)}`, async () => {
    const check = await checkScenario(scenario);
    const problems = check.problems.map((each) => reworded(each, scenario, workshop.form));
    bench.checked.value = { ...check, problems, scenario };
  });
  // House rules that are refused leave the form as it was. The check says what is wrong with them.
  useAnswer(JSON.stringify(scenario.house ?? null), async () => {
    const rules = { ruleSet: textOf(scenario.rules), changes: entryOf(scenario.house) };
    bench.houseForm.value = scenario.house ? await fetchHouseForm(rules) : null;
  });
  useUndoKeys(draft);
  useLayoutEffect(() => () => void draft.nameByTitle(), [draft]);
  return (
    <BenchContext.Provider value={bench}>
      <div class="editor" data-mapped={bench.hasMap}>
        <Head />
        <Notices draft={draft} />
        <div class={`editor-body ${bench.hasMap ? "mapped" : ""}`}>
          {bench.hasMap && (
            <div class="editor-table">
              <Palette />
              <EditorMap />
            </div>
          )}
          <Verdict failure={error} onRetry={() => setTries(tries + 1)} />
          <Panel />
        </div>
      </div>
    </BenchContext.Provider>
  );
}
