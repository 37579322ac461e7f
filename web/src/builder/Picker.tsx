import { useState } from "preact/hooks";
import { Choice } from "../components/Choice";
import { Icon } from "../components/Icon";
import { entriesOf, isSameName, textOf, valueAt } from "../editor/tree";
import { isSame } from "../protocol/entries";
import type { Entry, OfferedUnit } from "../protocol/generated";
import { counted, labelled } from "../text/words";
import { Count } from "./Count";
import { useBuilder } from "./Editing";
import { addingCommander, addingUnit, droppingUnit, inDivision } from "./edits";
import { CommanderLine, joined, Summary, UnitLine } from "./lines";

/** A list that is any longer gets a field to search it. */
const longList = 12;

const originOf = (entry: Entry) => entry["listed-as"] ?? entry.name ?? entry.troop;

function rangeOf({ least, most }: OfferedUnit): string | false {
  if (most === null) return least > 0 && `at least ${least}`;
  if (least === most) return `exactly ${most}`;
  return least > 0 ? `${least} to ${most}` : `at most ${most}`;
}

function OfferRow({ offer, division }: { offer: OfferedUnit; division: string }) {
  const { editing, checked, check, army } = useBuilder();
  const { name, options } = offer.unit;
  const entry = inDivision(offer.entry, division || textOf(offer.entry.division));
  const isOfIt = (unit: Entry, place: number) => {
    const listed = unit["listed-as"] ? null : checked.unit(editing.army, place)?.offer;
    if (listed != null && check.offers[listed] === offer) return true;
    return isSameName(originOf(unit), originOf(offer.entry));
  };
  // A copy that the player has not worked on goes first.
  const dropping = droppingUnit(
    (unit) => isSame(unit, entry),
    (unit, place) => isOfIt(unit, place) && isSameName(unit.division, entry.division),
    isOfIt,
  );
  return (
    <li>
      <UnitLine
        name={name}
        unit={offer.unit}
        remark={joined([rangeOf(offer), options.length > 0 && counted(options.length, "option")])}
      />
      <Count
        name={name}
        count={entriesOf(army.units).filter(isOfIt).length}
        onMore={() => editing.apply(`adding ${name}`, addingUnit(entry))}
        onFewer={() => editing.apply(`removing ${name}`, dropping)}
      />
      <Summary unit={offer.unit} />
    </li>
  );
}

function Commanders({ division }: { division: string }) {
  const { editing, check, army } = useBuilder();
  if (check.offeredCommanders.length === 0) return null;
  const commanders = entriesOf(army.commanders);
  const hasGeneral = commanders.some(({ general }) => general === true);
  return (
    <div>
      <h3>
        Commanders <small class="muted">{commanders.length} in the army</small>
      </h3>
      <ul class="builder-rows">
        {check.offeredCommanders.map(({ entry, commander }, at) => (
          <li key={at}>
            <CommanderLine name={commander.name} commander={commander} />
            <button
              type="button"
              class="button"
              data-repeats
              aria-label={`Add ${commander.name}`}
              disabled={commander.isGeneral && hasGeneral}
              onClick={() =>
                editing.apply(
                  `adding ${commander.name}`,
                  addingCommander(inDivision(entry, division || textOf(entry.division))),
                )
              }
            >
              <Icon name="plus" size={18} /> Add
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}

interface Props {
  /** The division that the player chose to add to, or "". */
  division: string;
  onDivision: (name: string) => void;
}

/** What is on offer. Nothing here moves when a unit is added, so that taps can come quickly. */
export function Picker({ division: wanted, onDivision }: Props) {
  const { editing, check, army } = useBuilder();
  const listed = check.offers.flatMap((offer) => offer ?? []);
  const [source, setSource] = useState<"list" | "types">("list");
  const [sought, setSought] = useState("");
  const all = source === "list" && listed.length > 0 ? listed : check.troopTypes;
  const words = all.length > longList ? sought.toLowerCase().split(/\s+/) : [];
  const shown = all.filter(({ unit }) =>
    words.every((word) => `${unit.name} ${unit.kind} ${unit.summary}`.toLowerCase().includes(word)),
  );
  const divisions = check.hasDivisions ? editing.divisions : [];
  const division = divisions.find((name) => isSameName(name, wanted)) ?? "";
  return (
    <>
      {listed.length > 0 && (
        <Choice
          label="Pick from"
          value={source}
          onChange={setSource}
          options={[
            { value: "list", text: textOf(valueAt(army, ["list", "name"])) || "The list" },
            { value: "types", text: "Troop types" },
          ]}
        />
      )}
      <div class="builder-fields">
        {all.length > longList && (
          <label class="builder-field">
            <span class="eyebrow">Find</span>
            <input
              class="field"
              type="search"
              value={sought}
              onInput={(event) => setSought(event.currentTarget.value)}
            />
          </label>
        )}
        {check.hasDivisions && (
          <label class="builder-field">
            <span class="eyebrow">Add to</span>
            <select
              class="field"
              value={division}
              onChange={(event) => onDivision(event.currentTarget.value)}
            >
              <option value="">No division</option>
              {divisions.map((name) => (
                <option key={name} value={name}>
                  {name}
                </option>
              ))}
            </select>
          </label>
        )}
      </div>
      {shown.length === 0 && <p class="muted">Nothing on offer has those words.</p>}
      {[...new Set(shown.map(({ unit }) => unit.kind))].map((kind) => (
        <div key={`${source} ${kind}`}>
          <h3>{labelled(kind) || "Units"}</h3>
          <ul class="builder-rows">
            {shown
              .filter(({ unit }) => unit.kind === kind)
              .map((offer) => (
                <OfferRow key={all.indexOf(offer)} offer={offer} division={division} />
              ))}
          </ul>
        </div>
      ))}
      <Commanders division={division} />
    </>
  );
}
