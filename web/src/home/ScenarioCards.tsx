import { SideMark } from "../components/SideMark";
import type { Catalogue, ShippedScenario } from "../protocol/reference";
import { titled } from "../text/words";
import { OptionCard } from "./OptionCard";

interface Props {
  catalogue: Catalogue;
  chosen?: ShippedScenario;
  onChoose: (scenario: ShippedScenario) => void;
}

const sizeOf = ({ units }: ShippedScenario) => units[0] + units[1];

/** The smallest comes first, as the one to learn on. */
export const bySize = ({ scenarios }: Catalogue) =>
  [...scenarios].sort((one, other) => sizeOf(one) - sizeOf(other));

export function ScenarioCards({ catalogue, chosen, onChoose }: Props) {
  return (
    <div class="option-cards">
      {bySize(catalogue).map((scenario) => (
        <OptionCard
          key={scenario.name}
          group="scenario"
          title={scenario.title}
          isChosen={scenario === chosen}
          onChoose={() => onChoose(scenario)}
        >
          <span>
            <SideMark side={0} /> {scenario.sides[0]} against{" "}
            <span class="unbroken">
              <SideMark side={1} /> {scenario.sides[1]}
            </span>
          </span>{" "}
          <span class="muted">
            {titled(scenario.ruleSet)} · {sizeOf(scenario)} units ·{" "}
            <span class="unbroken">{scenario.turnLimit} turns</span>
          </span>
        </OptionCard>
      ))}
    </div>
  );
}
