import { Icon } from "../components/Icon";
import { Problem } from "../components/Problem";
import { useAttempt } from "../components/useAttempt";
import { FileButton } from "../home/FileButton";
import { useDrop } from "../home/useDrop";
import type { Entry } from "../protocol/generated";
import { fetchCatalogue } from "../server/api";
import { readTextFile } from "../server/files";
import { useAnswer } from "../server/useAnswer";
import { fetchWorkshop, openScenario } from "../server/workshop";
import { DraftList } from "./DraftList";
import { openInEditor } from "./handOver";
import "./Start.css";

/** The drafts that are kept, and the ways to begin another. */
export function Start() {
  const { value: catalogue, error: failure } = useAnswer("", fetchCatalogue);
  const { attempt, isBusy, error } = useAttempt();
  const begin = (get: () => Promise<Entry>) => attempt(async () => openInEditor(await get()));
  const openFile = (file: File) =>
    begin(async () => (await openScenario(await readTextFile(file))).scenario);
  const isOver = useDrop(openFile);
  return (
    <>
      <div class="page-title">
        <h1>Scenario editor</h1>
        <FileButton accept=".toml" onFile={openFile}>
          {isOver ? "Drop it to open it" : "Open a scenario file…"}
        </FileButton>
      </div>
      <Problem error={error ?? failure} />
      <DraftList />
      <section class="stack">
        <h2>Begin a scenario</h2>
        <p class="muted">
          Lay out terrain, walls and two armies, and set the terms of victory. A quick battle begins
          from armies that you pick.
        </p>
        <div class="editor-starts">
          {catalogue?.ruleSets.map(({ name, shortTitle }) => (
            <section key={name} class="panel" aria-label={shortTitle}>
              <h3>{shortTitle}</h3>
              <button
                type="button"
                class="button"
                disabled={isBusy}
                onClick={() =>
                  begin(async () => ({ ...(await fetchWorkshop(name)).starter, rules: name }))
                }
              >
                <Icon name="plus" /> New scenario
              </button>
              <a class="button" href={`#/battle/${name}`}>
                <Icon name="swords" /> Quick battle
              </a>
              <p class="eyebrow">Or from a copy of</p>
              {catalogue.scenarios
                .filter(({ ruleSet }) => ruleSet === name)
                .map((shipped) => (
                  <button
                    key={shipped.name}
                    type="button"
                    class="button quiet"
                    disabled={isBusy}
                    onClick={() => begin(async () => (await openScenario(shipped.name)).scenario)}
                  >
                    {shipped.title}
                  </button>
                ))}
            </section>
          ))}
        </div>
      </section>
    </>
  );
}
