import { useState } from "preact/hooks";
import type { Ledger, SpecialRule, Unit } from "../protocol/generated";
import { capitalised } from "../text/words";
import { RuleDialog } from "./RuleDialog";
import "./SpecialRules.css";

export const specialRulesOf = ({ specialRules = [] }: Unit, ledger: Ledger): SpecialRule[] =>
  specialRules
    .flatMap((place) => ledger.specialRules[place] ?? [])
    .map((rule) => ({ ...rule, name: capitalised(rule.name) }));

/** A unit's special rules by name. Each opens its words. */
export function SpecialRules({ unit, ledger }: { unit: Unit; ledger: Ledger }) {
  const [opened, open] = useState<SpecialRule | null>(null);
  const rules = specialRulesOf(unit, ledger);
  if (rules.length === 0) return null;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: Escape here is for the dialog alone
    <div class="special-rules" onKeyDown={(event) => opened && event.stopPropagation()}>
      {rules.map((rule) => (
        <button key={rule.key} type="button" class="special-rule" onClick={() => open(rule)}>
          {rule.name}
        </button>
      ))}
      {opened && (
        <RuleDialog id={opened.id} name={opened.name} ledger={ledger} onClose={() => open(null)} />
      )}
    </div>
  );
}
