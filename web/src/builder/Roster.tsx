import { useState } from "preact/hooks";
import { Icon } from "../components/Icon";
import { Unenforced } from "../components/Unenforced";
import { entriesOf, isSameName, textOf } from "../editor/tree";
import { isSame } from "../protocol/entries";
import type { Entry } from "../protocol/generated";
import { counted } from "../text/words";
import { CommanderDialog } from "./CommanderDialog";
import { Count } from "./Count";
import { DivisionDialog } from "./DivisionDialog";
import { useBuilder } from "./Editing";
import { addingUnit, type Copies, copiesIn, divisionOf, droppingUnit } from "./edits";
import { CommanderLine, Faults, joined, nameOfUnit, Summary, UnitLine } from "./lines";
import { UnitDialog } from "./UnitDialog";

type Opened = { units: number[] } | { commander: number } | { division: string };

const idOfUnit = (place?: number) => `builder-unit-${place}`;

function UnitRow({ copies: { entry, places }, onOpen }: { copies: Copies; onOpen: () => void }) {
  const { editing, checked, army } = useBuilder();
  const unit = checked.unit(army, places[0]);
  const name = nameOfUnit(entry, unit);
  const hasOptions = unit?.options.some(({ isTaken }) => !isTaken);
  return (
    <li>
      <button type="button" class="builder-open" id={idOfUnit(places[0])} onClick={onOpen}>
        <UnitLine name={name} unit={unit}>
          <Unenforced rules={unit?.unenforced} />
          <span class="builder-change">{hasOptions ? "Options…" : "Change…"}</span>
        </UnitLine>
      </button>
      <Count
        name={name}
        count={places.length}
        onMore={() => editing.apply(`adding ${name}`, addingUnit(entry))}
        onFewer={() =>
          editing.apply(
            `removing ${name}`,
            droppingUnit((each) => isSame(each, entry)),
          )
        }
      />
      <Summary unit={unit} />
      <Faults problems={checked.problems(army, "units", places[0])} />
    </li>
  );
}

function CommanderRow({ place, onOpen }: { place: number; onOpen: () => void }) {
  const { checked, check, army } = useBuilder();
  const entry = entriesOf(army.commanders)[place] ?? {};
  const post = check.hasDivisions ? "" : divisionOf(entry);
  const isPosted = entriesOf(army.units).some((unit, at) =>
    isSameName(nameOfUnit(unit, checked.unit(army, at)), post),
  );
  return (
    <li>
      <button type="button" class="builder-open" onClick={onOpen}>
        <CommanderLine
          name={textOf(entry.name) || "Commander"}
          commander={checked.commander(army, place)}
          remark={isPosted && `with ${post}`}
        />
        <span class="builder-change">Change…</span>
      </button>
      <Faults problems={checked.problems(army, "commanders", place)} />
    </li>
  );
}

function Members({ isMember, open }: { isMember: (it: Entry) => boolean; open(it: Opened): void }) {
  const { army } = useBuilder();
  return (
    <ul class="builder-rows">
      {entriesOf(army.commanders).map(
        (entry, place) =>
          isMember(entry) && (
            <CommanderRow key={place} place={place} onOpen={() => open({ commander: place })} />
          ),
      )}
      {copiesIn(army)
        .filter(({ entry }) => isMember(entry))
        .map((copies) => (
          <UnitRow
            key={copies.fingerprint}
            copies={copies}
            onOpen={() => open({ units: copies.places })}
          />
        ))}
    </ul>
  );
}

interface DivisionProps {
  name: string;
  open: (opened: Opened) => void;
  onAddTo: (division: string) => void;
}

function Division({ name, open, onAddTo }: DivisionProps) {
  const { check, army } = useBuilder();
  const isMember = (entry: Entry) => isSameName(entry.division, name);
  const units = entriesOf(army.units).filter(isMember).length;
  if (!name && units === 0 && !entriesOf(army.commanders).some(isMember)) return null;
  const points = check.divisions.find((each) => isSameName(each.name, name))?.points ?? 0;
  return (
    <section aria-label={name || "In no division"}>
      <div class="builder-division">
        <h3>
          {name || "In no division"}{" "}
          <small class="muted">{joined([counted(units, "unit"), counted(points, "point")])}</small>
        </h3>
        {name && (
          <div class="row">
            <button
              type="button"
              class="button quiet"
              aria-label={`Add units to ${name}`}
              onClick={() => onAddTo(name)}
            >
              Add units
            </button>
            <button
              type="button"
              class="button quiet"
              aria-label={`Arrange ${name}`}
              onClick={() => open({ division: name })}
            >
              Arrange
            </button>
          </div>
        )}
      </div>
      <Members isMember={isMember} open={open} />
    </section>
  );
}

/** The army as it stands. `onAddTo` shows the units on offer, for a division or for none. */
export function Roster({ onAddTo }: { onAddTo: (division: string) => void }) {
  const { editing, check, army } = useBuilder();
  const [opened, open] = useState<Opened | null>(null);
  const divisions = check.hasDivisions ? editing.divisions : [];
  const isEmpty = entriesOf(army.units).length === 0;

  function close() {
    open(null);
    // A unit that has changed has a new row, so the dialog cannot give the focus back itself.
    const place = opened && "units" in opened ? opened.units[0] : undefined;
    setTimeout(() => document.getElementById(idOfUnit(place))?.focus({ preventScroll: true }));
  }

  return (
    <>
      {isEmpty && <p class="muted">There are no units yet. Add some from those on offer.</p>}
      {divisions.length === 0 ? (
        <Members isMember={() => true} open={open} />
      ) : (
        [...divisions, ""].map((name) => (
          <Division key={name} name={name} open={open} onAddTo={onAddTo} />
        ))
      )}
      {check.hasDivisions && (
        <div class="row">
          <button
            type="button"
            class="button"
            onClick={() => open({ division: editing.addDivision() })}
          >
            <Icon name="plus" /> Add a division
          </button>
        </div>
      )}
      {opened && "units" in opened && (
        <UnitDialog places={opened.units} onPlaces={(units) => open({ units })} onClose={close} />
      )}
      {opened && "commander" in opened && (
        <CommanderDialog place={opened.commander} onClose={close} />
      )}
      {opened && "division" in opened && (
        <DivisionDialog
          name={opened.division}
          onRename={(division) => open((shown) => shown && { division })}
          onClose={close}
        />
      )}
    </>
  );
}
