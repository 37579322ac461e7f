import { SideMark } from "../components/SideMark";
import type { Catalogue, Mode, PerSide, ShippedSave, ShippedScenario } from "../protocol/generated";
import { titled } from "../text/ruleSets";
import { OptionCard } from "./OptionCard";

export type Shipped = ShippedScenario | ShippedSave;

interface Props {
  battles: Shipped[];
  chosen?: Shipped;
  onChoose: (battle: Shipped) => void;
}

export const isSave = (battle: Shipped): battle is ShippedSave => "turn" in battle;

const sizeOf = ({ units }: ShippedScenario) => units[0] + units[1];

export const smallestFirst = (scenarios: ShippedScenario[]) =>
  [...scenarios].sort((one, other) => sizeOf(one) - sizeOf(other));

/** Those that a mode can play. The smallest comes first, as the one to learn on. */
export function battlesFor(mode: Mode, { scenarios, saves }: Catalogue): Shipped[] {
  return [...smallestFirst(scenarios), ...(mode === "umpire" ? [] : saves)].filter(
    ({ hasGameMaster }) => hasGameMaster || mode !== "master",
  );
}

export const Opponents = ({ sides }: { sides: PerSide<string> }) => (
  <span>
    <SideMark side={0} /> {sides[0]} against{" "}
    <span class="unbroken">
      <SideMark side={1} /> {sides[1]}
    </span>
  </span>
);

export function ScenarioCards({ battles, chosen, onChoose }: Props) {
  return (
    <div class="option-cards">
      {battles.map((battle) => (
        <OptionCard
          key={`${isSave(battle)} ${battle.name}`}
          group="scenario"
          title={isSave(battle) ? `Worked example: ${battle.title}` : battle.title}
          isChosen={battle === chosen}
          onChoose={() => onChoose(battle)}
        >
          <Opponents sides={battle.sides} />{" "}
          <span class="muted">
            {titled(battle.ruleSet)} · {!isSave(battle) && `${sizeOf(battle)} units · `}
            <span class="unbroken">
              {isSave(battle) ? `played up to turn ${battle.turn}` : `${battle.turnLimit} turns`}
            </span>
          </span>
        </OptionCard>
      ))}
    </div>
  );
}
