import { useState } from "preact/hooks";
import { amend, go, route } from "../app/route";
import { Icon } from "../components/Icon";
import { Problem } from "../components/Problem";
import { valuesOf } from "../components/parameters";
import { useAttempt } from "../components/useAttempt";
import { addressOf } from "../odds/address";
import { Results } from "../odds/Results";
import type { Catalogue, Duel, Workshop } from "../protocol/generated";
import { oddsOf } from "../server/odds";
import { useAnswer } from "../server/useAnswer";
import { fetchDuel } from "../server/workshop";
import { ArmyPicker } from "./ArmyPicker";
import { type Contender, contendersFor, usualEnemy } from "./contenders";
import { fileOf, type KeptArmy } from "./kept";
import { readArmy } from "./lists";
import { MatchUpTable } from "./MatchUpTable";
import "../odds/Situations.css";

interface PickerProps {
  label: string;
  names: string[];
  chosen: number;
  onChoose: (index: number) => void;
}

function UnitPicker({ label, names, chosen, onChoose }: PickerProps) {
  return (
    <label class="army-field">
      <span class="eyebrow">{label}</span>
      <select
        class="field"
        value={chosen}
        onChange={(event) => onChoose(Number(event.currentTarget.value))}
      >
        {names.map((name, at) => (
          <option key={at} value={at}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

async function unitsOf({ army }: Contender, { armies }: Workshop): Promise<string[]> {
  if (typeof army === "string") return armies.find((each) => each.army === army)?.units ?? [];
  return (await readArmy(army)).units.map(({ name }) => name);
}

function DuelOdds({ duel: { ruleSet, ...call } }: { duel: Duel }) {
  const odds = useAnswer(JSON.stringify(call), () => oddsOf({ ruleSet }, call));
  return <Results parameters={[]} odds={odds} />;
}

interface Props {
  kept: KeptArmy;
  /** The names of its units. */
  units: string[];
  workshop: Workshop;
  catalogue: Catalogue;
}

/** How an army's units would fare against those of another. */
export function Trials({ kept, units, workshop, catalogue }: Props) {
  const among = contendersFor(kept.ruleSet, workshop, catalogue);
  // The enemy is in the address, to be there still on coming back from the odds.
  const enemy =
    among.find(({ id }) => id === route.value.query.get("enemy")) ?? usualEnemy(among, kept.id);
  const theirs = useAnswer(enemy?.id ?? "", async () => (enemy ? unitsOf(enemy, workshop) : []));
  const [attacker, setAttacker] = useState(0);
  const [defender, setDefender] = useState(0);
  const [hasTable, setHasTable] = useState(false);
  const [shown, setShown] = useState<{ duel: Duel; pair: string } | null>(null);
  const { attempt, isBusy, error } = useAttempt();
  if (!enemy) return null;
  const armies = { first: fileOf(kept), second: enemy.army };
  const pair = `${enemy.id} ${attacker} ${defender}`;

  async function showOdds() {
    const duel = await fetchDuel({ ...armies, units: [attacker, defender] });
    // The Odds page knows only the published rules.
    if (duel.house) setShown({ duel, pair });
    else go(addressOf(duel.ruleSet, duel.procedure, [valuesOf(duel.arguments)]));
  }

  return (
    <section class="panel stack" aria-label="Against an enemy">
      <h2>Against an enemy</h2>
      <div class="army-fields">
        <ArmyPicker
          label="Enemy army"
          among={among}
          chosen={enemy}
          onChoose={(id) => {
            setDefender(0);
            amend(`#/armies/${kept.id}?${new URLSearchParams({ enemy: id })}`);
          }}
        />
        <UnitPicker label="Your unit" names={units} chosen={attacker} onChoose={setAttacker} />
        <UnitPicker
          label="Its target"
          names={theirs.value ?? []}
          chosen={defender}
          onChoose={setDefender}
        />
      </div>
      <div class="row">
        <button
          type="button"
          class="button"
          disabled={isBusy || theirs.isPending}
          onClick={() => attempt(showOdds)}
        >
          <Icon name="chart" /> Odds of this attack
        </button>
        {workshop.hasMatchUps && (
          <button
            type="button"
            class="button"
            aria-expanded={hasTable}
            onClick={() => setHasTable(!hasTable)}
          >
            <Icon name={hasTable ? "minus" : "plus"} /> Match-up table
          </button>
        )}
      </div>
      <Problem error={error ?? theirs.error} />
      {shown?.pair === pair && <DuelOdds duel={shown.duel} />}
      {hasTable && <MatchUpTable armies={armies} />}
    </section>
  );
}
