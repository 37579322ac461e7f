// #/battle/RULESET?first=ID&second=ID&seed=N&house=NAME holds all that the screen shows.

import { HostPage } from "../app/HostPage";
import { amend, go, route } from "../app/route";
import { Icon } from "../components/Icon";
import { Problem } from "../components/Problem";
import { RuleSetChoice } from "../components/RuleSetChoice";
import { SideMark } from "../components/SideMark";
import { HousePicker } from "../library/HousePicker";
import { useLibrary } from "../library/library";
import type { Catalogue } from "../protocol/generated";
import { useAnswer } from "../server/useAnswer";
import { ArmyPicker } from "./ArmyPicker";
import { Battle, hasTable } from "./Battle";
import {
  contenderAt,
  contendersFor,
  fetchShipped,
  isReady,
  type Shipped,
  usualEnemy,
} from "./contenders";
import { usualRuleSet } from "./ruleSet";
import "./armies.css";

function Muster({ ruleSet, shipped }: { ruleSet: string; shipped: Shipped }) {
  const { query } = route.value;
  const { workshop } = shipped;
  const among = contendersFor(ruleSet, shipped);
  function named(side: string) {
    const id = query.get(side);
    return id ? contenderAt(among, id) : undefined;
  }
  const first = named("first") ?? among.find(isReady);
  const second = named("second") ?? usualEnemy(among, first?.id);
  if (!first || !second) return null;
  const seed = Number.parseInt(query.get("seed") ?? "", 10) || 1;
  const house = query.get("house") ?? "";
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
        <HousePicker ruleSet={ruleSet} value={house} onChange={(name) => set({ house: name })} />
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
      <Battle workshop={workshop} meeting={{ first, second, house }} seed={chosen.seed} />
    </>
  );
}

function Rules({ catalogue }: { catalogue: Catalogue }) {
  const ruleSet = route.value.path[1] ?? usualRuleSet(catalogue);
  const { value, error, isPending } = useAnswer(ruleSet, () => fetchShipped(ruleSet, catalogue));
  const { library, error: outage } = useLibrary();
  return (
    <>
      <RuleSetChoice
        catalogue={catalogue}
        value={ruleSet}
        onChange={(chosen) => go(`#/battle/${chosen}`)}
      />
      <Problem error={error ?? outage} />
      {value && !isPending && library && <Muster ruleSet={ruleSet} shipped={value} />}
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
