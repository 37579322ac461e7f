import { HostPage } from "../app/HostPage";
import { Icon } from "../components/Icon";
import { Problem } from "../components/Problem";
import { useDrop } from "../home/useDrop";
import { useHouseRules } from "../house/useHouseRules";
import { PrintButton } from "../print/PrintButton";
import type { Catalogue } from "../protocol/generated";
import { saveAs } from "../server/files";
import { useAnswer } from "../server/useAnswer";
import { fetchArmySheet, fetchWorkshop } from "../server/workshop";
import { fileOf, type KeptArmy, keptArmies } from "./kept";
import { Listing, summaryOf } from "./Listing";
import { offerList, readArmy } from "./lists";
import { Offer } from "./Offer";
import { Trials } from "./Trials";
import "./armies.css";

function Kept({ kept, catalogue }: { kept: KeptArmy; catalogue: Catalogue }) {
  const file = fileOf(kept);
  const army = useAnswer(kept.toml, () => readArmy(file));
  const workshop = useAnswer(kept.ruleSet, () => fetchWorkshop(kept.ruleSet));
  useDrop(offerList);
  const { house } = useHouseRules(kept.ruleSet);
  return (
    <>
      <div class="army-actions row">
        <p class="muted">
          {summaryOf(kept.ruleSet, kept.units, army.value?.points ?? kept.points)}
        </p>
        <a class="button primary" href={`#/battle/${kept.ruleSet}?first=${kept.id}`}>
          <Icon name="swords" /> Quick battle
        </a>
        <PrintButton fetchSheet={() => fetchArmySheet({ first: file })}>Cards to print</PrintButton>
        {house && (
          <PrintButton fetchSheet={() => fetchArmySheet({ first: file, house })}>
            With my house rules
          </PrintButton>
        )}
        <button type="button" class="button" onClick={() => saveAs(file.name, file.text)}>
          <Icon name="download" /> Save as TOML
        </button>
      </div>
      <Problem error={army.error ?? workshop.error} />
      {army.value?.offer && !army.isPending && <Offer kept={kept} offer={army.value.offer} />}
      {army.value && (
        <section class="panel stack" aria-label="The army">
          <h2 class="visually-hidden">The army</h2>
          <Listing army={army.value} />
        </section>
      )}
      {army.value && workshop.value && (
        <Trials
          kept={kept}
          units={army.value.units.map(({ name }) => name)}
          workshop={workshop.value}
          catalogue={catalogue}
        />
      )}
    </>
  );
}

export function ArmyScreen({ id }: { id: string }) {
  const kept = keptArmies().find((each) => each.id === id);
  return (
    <HostPage title={kept?.name ?? "No such army"} aside={<a href="#/armies">All your armies</a>}>
      {(catalogue) =>
        kept ? (
          <Kept kept={kept} catalogue={catalogue} />
        ) : (
          <p>It has been removed, or it is kept in another browser.</p>
        )
      }
    </HostPage>
  );
}
