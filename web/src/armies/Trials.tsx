import { useState } from "preact/hooks";
import { go, route } from "../app/route";
import { Icon } from "../components/Icon";
import { Problem } from "../components/Problem";
import { valuesOf } from "../components/parameters";
import { useAttempt } from "../components/useAttempt";
import { addressOf } from "../odds/address";
import { Results } from "../odds/Results";
import type { Duel, Emblem } from "../protocol/generated";
import { useOdds } from "../server/odds";
import { useAnswer } from "../server/useAnswer";
import { fetchDuel } from "../server/workshop";
import { ArmyPicker } from "./ArmyPicker";
import {
  type Contender,
  contenderAt,
  keyOf,
  meetingKey,
  readMeeting,
  type Units,
  unitsOf,
  usualEnemy,
} from "./contenders";
import { MatchUpTable } from "./MatchUpTable";
import { Picker } from "./Picker";
import "../odds/Situations.css";

interface PickerProps {
  label: string;
  units: Units;
  chosen: number;
  onChoose: (index: number) => void;
}

/** Units of one name may differ in their options, so each is numbered in the army's order. */
function numbered(names: string[]): string[] {
  return names.map((name, at) => {
    if (names.indexOf(name) === names.lastIndexOf(name)) return name;
    return `${name} ${names.slice(0, at + 1).filter((each) => each === name).length}`;
  });
}

function UnitPicker({ label, units, chosen, onChoose }: PickerProps) {
  const names = units.map((unit) => unit?.name ?? "");
  const options = numbered(names).map((name, at) => [String(at), name] as const);
  return (
    <Picker
      label={label}
      options={options}
      value={String(chosen)}
      onChange={(at) => onChoose(Number(at))}
    />
  );
}

function DuelOdds({ duel: { ruleSet, ...call } }: { duel: Duel }) {
  const odds = useOdds({ ruleSet }, call);
  return <Results parameters={[]} odds={odds} />;
}

interface Props {
  own: Contender;
  units: Units;
  among: Contender[];
  house: string;
  hasMatchUps: boolean;
  onEnemy: (id: string) => void;
}

const troops: Emblem[] = [
  "foot",
  "pikes",
  "warband",
  "light-foot",
  "skirmishers",
  "horse",
  "light-horse",
  "chariots",
  "elephants",
];

/** Until a unit is chosen, or if it has gone, the first troops stand in: a king may not fight. */
function within(units: Units, chosen: number | null): number {
  if (chosen !== null && chosen < units.length) return chosen;
  const first = units.findIndex((unit) => unit && troops.includes(unit.emblem));
  return Math.max(first, 0);
}

/** How an army's units would fare against those of another. */
export function Trials({ own, units, among, house, hasMatchUps, onEnemy }: Props) {
  // The enemy is in the address, to be there still on coming back from the odds.
  const named = route.value.query.get("enemy");
  const enemy = named ? contenderAt(among, named) : (usualEnemy(among, own.id) ?? own);
  const theirs = useAnswer(keyOf(enemy), () => unitsOf(enemy));
  const [ownChoice, setAttacker] = useState<number | null>(null);
  const [theirChoice, setDefender] = useState<number | null>(null);
  const [hasTable, setHasTable] = useState(false);
  const [shown, setShown] = useState<{ duel: Duel; pair: string } | null>(null);
  const { attempt, isBusy, error } = useAttempt();
  const attacker = within(units, ownChoice);
  const defender = within(theirs.value ?? [], theirChoice);
  const meeting = { first: own, second: enemy, house };
  const pair = `${meetingKey(meeting)} ${attacker} ${defender}`;

  async function showOdds() {
    const duel = await fetchDuel({ ...(await readMeeting(meeting)), units: [attacker, defender] });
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
            setDefender(null);
            onEnemy(id);
          }}
        />
        <UnitPicker label="Your unit" units={units} chosen={attacker} onChoose={setAttacker} />
        <UnitPicker
          label="Its target"
          units={theirs.value ?? []}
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
        {hasMatchUps && (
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
      {hasTable && <MatchUpTable meeting={meeting} />}
    </section>
  );
}
