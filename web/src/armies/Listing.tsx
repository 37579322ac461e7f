import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { LimitList } from "../builder/LimitList";
import { joined } from "../library/facts";
import type { Imported, Limit, ListedCommander } from "../protocol/generated";
import { titled } from "../text/ruleSets";
import { counted, sentence } from "../text/words";
import { type Trimming, UnitTable } from "./UnitTable";

/** A catalogue's total would be the price of one of everything. */
export const summaryOf = ({ ruleSet, units, points, isCatalogue }: Imported) =>
  joined([
    titled(ruleSet),
    counted(units.length, "unit") + (isCatalogue ? " to pick from" : ""),
    !isCatalogue && counted(points, "point"),
  ]);

const postOf = ({ isGeneral, division, leadership, points }: ListedCommander) =>
  joined([
    isGeneral && "leads the army",
    division,
    leadership !== null && `leadership ${leadership}`,
    points > 0 && counted(points, "point"),
  ]);

/** A catalogue skips dozens of entries for one reason. */
function byReason(skipped: Imported["skipped"]) {
  const groups = new Map<string, Imported["skipped"]>();
  for (const entry of skipped) {
    const group = groups.get(entry.why);
    if (group) group.push(entry);
    else groups.set(entry.why, [entry]);
  }
  return [...groups];
}

function Part({ title, items }: { title: string; items: ComponentChildren[] }) {
  if (items.length === 0) return null;
  return (
    <div>
      <h3>{title}</h3>
      <ul aria-label={title}>
        {items.map((item, at) => (
          <li key={at}>{item}</li>
        ))}
      </ul>
    </div>
  );
}

function Limits({ limits }: { limits: Limit[] }) {
  if (limits.length === 0) return null;
  return (
    <div>
      <h3>Limits</h3>
      <LimitList limits={limits} />
    </div>
  );
}

interface Props {
  army: Imported;
  /** Also the options that a unit has not taken. */
  showsOffers?: boolean;
  trimming?: Trimming;
}

/** All that was made of a list, and all that was not. */
export function Listing({ army, showsOffers = false, trimming }: Props) {
  const broken = army.isCatalogue ? [] : army.limits.filter(({ isKept }) => !isKept);
  const hasUnenforced = army.units.some(({ unenforced }) => unenforced.length > 0);
  const [showsWorking, setShowsWorking] = useState(false);
  return (
    <>
      {broken.length > 0 && (
        <p class="notice">
          It breaks {broken.length} of its list’s limits, which are below the units.
        </p>
      )}
      <label class="army-house">
        <input
          type="checkbox"
          checked={showsWorking}
          onChange={() => setShowsWorking(!showsWorking)}
        />
        Show how the points are worked out
      </label>
      {trimming && <p class="muted">Untick any unit that you do not want.</p>}
      {army.units.length > 0 && (
        <UnitTable
          army={army}
          showsWorking={showsWorking}
          showsOffers={showsOffers}
          trimming={trimming}
        />
      )}
      {hasUnenforced && (
        <p class="muted">
          A rule that is not enforced stays on the unit’s card, for the players to apply. The odds
          and the computer take no account of it.
        </p>
      )}
      <div class="army-parts">
        {!army.isCatalogue && <Limits limits={army.limits} />}
        <Part
          title="Commanders"
          items={army.commanders.map((commander) => (
            <>
              <b>{commander.name}</b>
              {postOf(commander) && <span class="muted"> ({postOf(commander)})</span>}
            </>
          ))}
        />
        <Part
          title="Skipped"
          items={byReason(army.skipped).map(([why, entries]) => (
            <>
              {entries.map(({ name, line }, at) => (
                <span key={at}>
                  {at > 0 && ", "}
                  <b>{name}</b>
                  {line !== null && <span class="muted"> (line {line})</span>}
                </span>
              ))}
              : {why}
            </>
          ))}
        />
        <Part title="Notes" items={army.notes.map(sentence)} />
      </div>
    </>
  );
}
