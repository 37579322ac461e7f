import { SpecialRules } from "../components/SpecialRules";
import { Unenforced } from "../components/Unenforced";
import { CounterBadge, EmblemBadge } from "../map/Badges";
import type { Ledger, Unit } from "../protocol/generated";
import { capitalised } from "../text/words";
import "./cards.css";

export function UnitCard({ unit, ledger }: { unit: Unit; ledger: Ledger }) {
  const fights = unit.fights.length > 0 && `fighting ${unit.fights.join(", ")}`;
  return (
    <div class="play-unit">
      <EmblemBadge emblem={unit.emblem} side={unit.side} />
      <div class="play-unit-name">
        <b>{unit.handle}</b> {unit.name}
      </div>
      <ul>
        {[unit.division, unit.losses, fights].map((fact) => fact && <li key={fact}>{fact}</li>)}
        {unit.remarks.map(({ text, counter }) => (
          <li key={text}>
            {counter !== "none" && <CounterBadge counter={counter} />}
            {text}
          </li>
        ))}
      </ul>
      <p>
        {capitalised(unit.profile)} <Unenforced rules={unit.unenforced} />
      </p>
      <SpecialRules unit={unit} ledger={ledger} />
    </div>
  );
}
