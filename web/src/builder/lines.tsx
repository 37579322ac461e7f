// How a unit and a commander read in a list.

import type { ComponentChildren } from "preact";
import { Icon } from "../components/Icon";
import { textOf } from "../editor/tree";
import { EmblemBadge } from "../map/Badges";
import type { Entry, ListedCommander, PricedUnit, Problem } from "../protocol/generated";
import { counted, labelled, sentence } from "../text/words";

export const joined = (facts: (string | false | null | undefined)[]) =>
  facts.filter(Boolean).join(" · ");

export const nameOfUnit = (entry: Entry, unit: PricedUnit | null) =>
  textOf(entry.name) || unit?.name || labelled(textOf(entry.troop)) || "Unit";

interface UnitProps {
  name: string;
  unit: PricedUnit | null;
  /** What follows its price. */
  remark?: string;
  children?: ComponentChildren;
}

export function UnitLine({ name, unit, remark, children }: UnitProps) {
  const taken = unit?.options.filter(({ isTaken }) => isTaken).map((option) => option.name) ?? [];
  return (
    <span class="builder-line">
      <EmblemBadge emblem={unit?.emblem ?? "foot"} side={0} />
      <span>
        <b>{name}</b>
        {taken.length > 0 && <span>With {taken.join(", ")}</span>}
        <span class="builder-price">{joined([unit && counted(unit.points, "point"), remark])}</span>
        {children}
      </span>
    </span>
  );
}

/** Its values, across the whole of its row. */
export function Summary({ unit }: { unit: PricedUnit | null }) {
  return unit && <small class="builder-summary muted">{unit.summary}</small>;
}

interface CommanderProps {
  name: string;
  commander: ListedCommander | null;
  remark?: string | false;
}

export function CommanderLine({ name, commander, remark }: CommanderProps) {
  return (
    <span class="builder-line">
      <Icon name="banner" size={25} />
      <span>
        <b>{name}</b>
        <span class="builder-price">
          {joined([
            commander && counted(commander.points, "point"),
            commander?.isGeneral && "the general",
            commander?.leadership != null && `leadership ${commander.leadership}`,
            remark,
          ])}
        </span>
      </span>
    </span>
  );
}

export function Faults({ problems }: { problems: Problem[] }) {
  return (
    <>
      {[...new Set(problems.map(({ text }) => text))].map((text) => (
        <p key={text} class="problem">
          {sentence(text)}
        </p>
      ))}
    </>
  );
}
