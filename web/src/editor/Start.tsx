import { go } from "../app/route";
import { Icon } from "../components/Icon";
import { Problem } from "../components/Problem";
import { useAttempt } from "../components/useAttempt";
import { FileButton } from "../home/FileButton";
import { useDrop } from "../home/useDrop";
import { FileList } from "../library/FileList";
import { addScenarioFile } from "../library/fromDisk";
import { pageOf } from "../library/places";
import { fetchCatalogue } from "../server/api";
import { useAnswer } from "../server/useAnswer";
import { addressToBegin } from "./beginnings";
import "./Start.css";

/** The library's scenarios, and the ways to begin another. */
export function Start() {
  const { value: catalogue, error: failure } = useAnswer("", fetchCatalogue);
  const { attempt, error } = useAttempt();
  const openFile = (file: File) => attempt(async () => go(pageOf(await addScenarioFile(file))));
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
      <FileList kind="scenarios" title="Your scenarios" />
      <section class="stack">
        <h2>Begin a scenario</h2>
        <p class="muted">
          Lay out terrain, walls and two armies, and set the terms of victory. A new scenario has a
          few units to begin with, and a blank one has none. A quick battle begins from armies that
          you pick.
        </p>
        <div class="editor-starts">
          {catalogue?.ruleSets.map(({ name, shortTitle }) => (
            <section key={name} class="panel" aria-label={shortTitle}>
              <h3>{shortTitle}</h3>
              <button type="button" class="button" onClick={() => go(addressToBegin("new", name))}>
                <Icon name="plus" /> New scenario
              </button>
              <button
                type="button"
                class="button"
                onClick={() => go(addressToBegin("blank", name))}
              >
                <Icon name="map" /> Start blank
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
                    onClick={() => go(addressToBegin("copy", shipped.name))}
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
