// #/battle/RULESET?first=ID&second=ID&seed=N&house=on holds all that the screen shows.

import { HostPage } from "../app/HostPage";
import { amend, go, route } from "../app/route";
import { Icon } from "../components/Icon";
import { Problem } from "../components/Problem";
import { RuleSetChoice } from "../components/RuleSetChoice";
import { SideMark } from "../components/SideMark";
import type { Catalogue, Workshop } from "../protocol/generated";
import { useAnswer } from "../server/useAnswer";
import { fetchWorkshop } from "../server/workshop";
import { ArmyPicker } from "./ArmyPicker";
import { Battle, hasTable } from "./Battle";
import { contendersFor, usualEnemy } from "./contenders";
import { usualRuleSet } from "./ruleSet";
import "./armies.css";

interface Props {
  ruleSet: string;
  workshop: Workshop;
  catalogue: Catalogue;
}

function Muster({ ruleSet, workshop, catalogue }: Props) {
  const { query } = route.value;
  const among = contendersFor(ruleSet, workshop, catalogue);
  const named = (side: string) => among.find(({ id }) => id === query.get(side));
  const first = named("first") ?? among[0];
  const second = named("second") ?? usualEnemy(among, first?.id);
  if (!first || !second) return null;
  const seed = Number.parseInt(query.get("seed") ?? "", 10) || 1;
  const house = query.get("house") ?? "off";
  const chosen = { first: first.id, second: second.id, seed: String(seed), house };
  const set = (changes: Partial<typeof chosen>) =>
    amend(`#/battle/${ruleSet}?${new URLSearchParams({ ...chosen, ...changes })}`);
  return (
    <>
      <div class="army-fields">
        <ArmyPicker
          label={
            <>
              <SideMark side={0} /> First army
            </>
          }
          among={among}
          chosen={first}
          onChoose={(id) => set({ first: id })}
        />
        <ArmyPicker
          label={
            <>
              <SideMark side={1} /> Second army
            </>
          }
          among={among}
          chosen={second}
          onChoose={(id) => set({ second: id })}
        />
        <div class="row">
          <button
            type="button"
            class="button"
            onClick={() => set({ first: second.id, second: first.id })}
          >
            Swap sides
          </button>
          {hasTable(workshop) && (
            <button type="button" class="button" onClick={() => set({ seed: String(seed + 1) })}>
              <Icon name="die" /> Other terrain
            </button>
          )}
        </div>
      </div>
      <Battle
        ruleSet={ruleSet}
        workshop={workshop}
        armies={{ first: first.army, second: second.army, seed: chosen.seed }}
        isHouseWanted={house === "on"}
        onHouseWanted={(isWanted) => set({ house: isWanted ? "on" : "off" })}
      />
    </>
  );
}

function Rules({ catalogue }: { catalogue: Catalogue }) {
  const ruleSet = route.value.path[1] ?? usualRuleSet(catalogue);
  const { value, error, isPending } = useAnswer(ruleSet, () => fetchWorkshop(ruleSet));
  return (
    <>
      <RuleSetChoice
        catalogue={catalogue}
        value={ruleSet}
        onChange={(chosen) => go(`#/battle/${chosen}`)}
      />
      <Problem error={error} />
      {value && !isPending && <Muster ruleSet={ruleSet} workshop={value} catalogue={catalogue} />}
    </>
  );
}

export function BattleScreen() {
  return (
    <HostPage title="Quick battle" aside={<a href="#/armies">Bring your own army</a>}>
      {(catalogue) => <Rules catalogue={catalogue} />}
    </HostPage>
  );
}
