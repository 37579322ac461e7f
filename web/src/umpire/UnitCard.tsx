import { useEffect, useRef } from "preact/hooks";
import { Icon } from "../components/Icon";
import { SpecialRules, specialRulesOf } from "../components/SpecialRules";
import { Unenforced } from "../components/Unenforced";
import { isWork, ridersOf, tierOf } from "../map/pieces";
import type { Ledger, Unit } from "../protocol/generated";
import "./UnitCard.css";

interface Props {
  unit: Unit;
  ledger: Ledger;
  /** Every unit, for its carrier and its riders. */
  among: Unit[];
  /** Its place among the picked units, or -1. */
  place: number;
  /** Absent for a spectator. */
  onPick?: (event: MouseEvent) => void;
}

export function UnitCard({ unit, ledger, among, place, onPick }: Props) {
  const item = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (place >= 0) item.current?.scrollIntoView({ block: "nearest" });
  }, [place]);

  const holders = isWork(unit) ? ridersOf(unit.handle, among).map(({ handle }) => handle) : [];
  const tags = [
    ...(unit.leader ? [{ text: unit.leader, counter: "none" }] : []),
    ...(holders.length > 0 ? [{ text: `held by ${holders.join(", ")}`, counter: "none" }] : []),
    ...unit.remarks,
  ];
  const rules = specialRulesOf(unit, ledger);
  const face = (
    <>
      <span class="unit-card-name">
        <b class="unit-card-handle">{unit.handle}</b> <span>{unit.name}</span>
        {unit.on && unit.isPresent && <small> on&nbsp;{unit.on}</small>}
        {unit.fullStrength === 0 && <small> {unit.losses}</small>}
      </span>{" "}
      {unit.fullStrength > 0 && (
        <span class="unit-card-strength">
          <span class="unit-card-gauge" aria-hidden="true">
            <span style={{ width: `${(100 * unit.strength) / unit.fullStrength}%` }} />
          </span>
          {unit.losses}
        </span>
      )}{" "}
      {unit.fights.length + tags.length > 0 && (
        <span class="unit-card-remarks">
          {unit.fights.length > 0 && (
            <span data-counter="fights">
              <Icon name="swords" size={13} /> fights {unit.fights.join(", ")}{" "}
            </span>
          )}
          {tags.map(({ text, counter }) => (
            <span key={text} data-counter={counter}>
              {text}{" "}
            </span>
          ))}
        </span>
      )}
      {onPick && rules.length > 0 && (
        // A button cannot hold buttons. The desk opens each rule, once the unit is picked.
        <small class="unit-card-rules">{rules.map(({ name }) => name).join(", ")}</small>
      )}
      <Unenforced rules={unit.unenforced} />
      {place >= 0 && <span class="unit-card-place">{place === 0 ? "acts" : "target"}</span>}
    </>
  );
  const looks = {
    class: "unit-card",
    "data-side": unit.side,
    "data-gone": !unit.isPresent,
    "data-emblem": unit.emblem,
  };
  return (
    <li ref={item} title={unit.profile} data-tier={tierOf(unit, among)}>
      {onPick ? (
        <button type="button" {...looks} aria-pressed={place >= 0} onClick={onPick}>
          {face}
        </button>
      ) : (
        <div {...looks}>
          {face}
          <SpecialRules unit={unit} ledger={ledger} />
        </div>
      )}
    </li>
  );
}
