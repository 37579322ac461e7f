import { HostPage } from "../app/HostPage";
import { Icon } from "../components/Icon";
import { Problem } from "../components/Problem";
import { RuleSetChoice } from "../components/RuleSetChoice";
import { useAttempt } from "../components/useAttempt";
import { FileButton } from "../home/FileButton";
import { useDrop } from "../home/useDrop";
import type { Catalogue } from "../protocol/generated";
import { saveAs } from "../server/files";
import { useAnswer } from "../server/useAnswer";
import { fetchTemplate } from "../server/workshop";
import { guessRuleSet } from "./guess";
import { KeptList } from "./KeptList";
import { extensions, namesItsRules, offered, offerList } from "./lists";
import { Preview } from "./Preview";
import { lastRuleSet, usualRuleSet } from "./ruleSet";
import "./armies.css";

function Importer({ catalogue }: { catalogue: Catalogue }) {
  const offer = offered.value;
  const unnamed = offer && lastRuleSet.value === null && !namesItsRules(offer.file) ? offer : null;
  const guess = useAnswer(`${unnamed?.serial} ${unnamed?.encoding}`, async () =>
    unnamed ? guessRuleSet(unnamed.file, unnamed.encoding, catalogue) : undefined,
  );
  const guessed = unnamed ? guess.value : undefined;
  const ruleSet = guessed ?? usualRuleSet(catalogue);
  const isDropping = useDrop(offerList);
  const { attempt, error } = useAttempt();
  const saveTemplate = async () => saveAs(`${ruleSet}-army.csv`, await fetchTemplate(ruleSet));
  return (
    <>
      <section class="army-drop" aria-label="Import" data-dropping={isDropping}>
        <div class="stack">
          <h2>Drop an army list here</h2>
          <p class="muted">
            A spreadsheet saved as CSV or TSV, a BattleScribe or New Recruit roster or catalogue for
            Hail Caesar, or an army’s TOML.
          </p>
          <FileButton accept={extensions.join(",")} onFile={offerList}>
            Choose a file…
          </FileButton>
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
      {unnamed && guess.isPending ? (
        <p role="status">Reading…</p>
      ) : (
        offer && (
          <Preview
            key={offer.serial}
            file={offer.file}
            encoding={offer.encoding}
            onEncoding={(encoding) => {
              offered.value = { ...offer, encoding };
            }}
            ruleSet={ruleSet}
            isGuessed={guessed !== undefined}
          />
        )
      )}
    </>
  );
}

export function ArmiesScreen() {
  const battle = (
    <a class="button" href="#/battle">
      <Icon name="swords" /> Quick battle
    </a>
  );
  return (
    <HostPage title="Armies" aside={battle}>
      {(catalogue) => (
        <>
          <Importer catalogue={catalogue} />
          <KeptList />
        </>
      )}
    </HostPage>
  );
}
