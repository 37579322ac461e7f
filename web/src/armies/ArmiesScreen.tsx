import { useState } from "preact/hooks";
import { HostPage } from "../app/HostPage";
import { OffersWaiting } from "../builder/OffersWaiting";
import { Icon } from "../components/Icon";
import { Problem } from "../components/Problem";
import { RuleSetChoice } from "../components/RuleSetChoice";
import { useAttempt } from "../components/useAttempt";
import { FileButton } from "../home/FileButton";
import { useDropOfMany } from "../home/useDrop";
import { Arrivals } from "../library/Arrivals";
import { FileList } from "../library/FileList";
import { useLibrary } from "../library/library";
import { shortcuts } from "../library/shortcuts";
import type { Catalogue } from "../protocol/generated";
import { saveAs } from "../server/files";
import { fetchTemplate } from "../server/workshop";
import { accepted } from "./lists";
import { Paste } from "./Paste";
import { Preview } from "./Preview";
import { previews, receive } from "./previews";
import { lastRuleSet, usualRuleSet } from "./ruleSet";
import "./armies.css";

function Importer({ catalogue }: { catalogue: Catalogue }) {
  const [guessed, setGuessed] = useState<string>();
  const ruleSet = lastRuleSet.value ?? guessed ?? usualRuleSet(catalogue);
  const isDropping = useDropOfMany(receive);
  // A list is read with the library's house rules, so it waits to learn of them.
  const { library, error: outage } = useLibrary();
  const { attempt, error } = useAttempt();
  const saveTemplate = async () => saveAs(`${ruleSet}-army.csv`, await fetchTemplate(ruleSet));
  return (
    <>
      <section class="army-drop" aria-label="Import" data-dropping={isDropping}>
        <div class="stack">
          <h2>Drop an army list here</h2>
          <p class="muted">
            A spreadsheet or workbook, a web page with a table, a BattleScribe or New Recruit roster
            or catalogue for Hail Caesar, or an army’s TOML.
          </p>
          <FileButton accept={accepted} onFiles={receive}>
            Choose a file…
          </FileButton>
          <Paste />
        </div>
        <div class="stack">
          <div>
            <p class="eyebrow">A spreadsheet’s rules</p>
            <RuleSetChoice
              catalogue={catalogue}
              value={ruleSet}
              onChange={(chosen) => {
                lastRuleSet.value = chosen;
              }}
            />
          </div>
          <button type="button" class="button" onClick={() => attempt(saveTemplate)}>
            <Icon name="download" /> Template to fill in
          </button>
          <Problem error={error} />
        </div>
      </section>
      <Arrivals place="armies" />
      {(library || outage) &&
        previews.value.map((list) => (
          <Preview key={list.serial} list={list} catalogue={catalogue} onGuess={setGuessed} />
        ))}
    </>
  );
}

export function ArmiesScreen() {
  const ways = (
    <div class="row">
      <a class="button primary" href="#/build">
        <Icon name="plus" /> Build an army
      </a>
      <a class="button" href="#/battle">
        <Icon name="swords" /> Quick battle
      </a>
    </div>
  );
  return (
    <HostPage title="Armies" aside={ways}>
      {(catalogue) => (
        <>
          <OffersWaiting />
          <Importer catalogue={catalogue} />
          <FileList kind="armies" title="Your armies" extras={shortcuts} />
        </>
      )}
    </HostPage>
  );
}
