import { useRef } from "preact/hooks";
import { Dialog } from "../components/Dialog";
import { Icon } from "../components/Icon";
import { entriesOf, isSameName, textOf } from "../editor/tree";
import { DialogFoot } from "./DialogFoot";
import { useBuilder } from "./Editing";
import { addingCommander, changing, divisionOf, inDivision, type Roll } from "./edits";
import { nameOfUnit } from "./lines";
import { NameField } from "./NameField";

function Members({ roll, division }: { roll: Roll; division: string }) {
  const { editing, checked, army } = useBuilder();
  // One that is ticked by mistake goes back to where it was.
  const before = useRef(entriesOf(army[roll]).map(divisionOf)).current;
  const members = entriesOf(army[roll]);
  if (members.length === 0) return null;
  return (
    <fieldset>
      <legend class="eyebrow">{roll === "units" ? "Units" : "Commanders"}</legend>
      {members.map((entry, place) => {
        const name =
          roll === "units" ? nameOfUnit(entry, checked.unit(army, place)) : textOf(entry.name);
        const isIn = isSameName(entry.division, division);
        const home = editing.divisions.find(
          (it) => isSameName(it, before[place]) && it !== division,
        );
        const moved = () => inDivision(entry, isIn ? (home ?? "") : division);
        return (
          <label key={place} class="builder-tick" data-repeats>
            <input
              type="checkbox"
              checked={isIn}
              onChange={() => editing.apply(`moving ${name}`, changing(roll, [place], moved))}
            />
            <b>{name}</b>
            {!isIn && divisionOf(entry) && <small class="muted">in {divisionOf(entry)}</small>}
          </label>
        );
      })}
    </fieldset>
  );
}

interface Props {
  name: string;
  onRename: (name: string) => void;
  onClose: () => void;
}

export function DivisionDialog({ name, onRename, onClose }: Props) {
  const { editing, check, army } = useBuilder();
  const hasCommander = entriesOf(army.commanders).some((it) => isSameName(it.division, name));
  const offered = check.offeredCommanders.find(({ commander }) => !commander.isGeneral);
  const isRefused = useRef(false);
  function rename(wanted: string) {
    isRefused.current = editing.divisions.some((it) => it !== name && isSameName(it, wanted));
    if (isRefused.current) throw new Error(`there is a division called “${wanted}” already`);
    if (wanted === name) return;
    editing.renameDivision(name, wanted);
    onRename(wanted);
  }
  // The tap on OK may be what sent the name, so the dialog stays to say why it is refused.
  function accept() {
    if (!isRefused.current) onClose();
    isRefused.current = false;
  }
  return (
    <Dialog title="Arrange a division" class="builder-dialog" onClose={onClose}>
      <NameField label="Division’s name" value={name} onRename={rename} />
      <Members roll="units" division={name} />
      <Members roll="commanders" division={name} />
      {!hasCommander && offered && (
        <div class="row">
          <button
            type="button"
            class="button"
            onClick={() =>
              editing.apply("adding a commander", addingCommander(inDivision(offered.entry, name)))
            }
          >
            <Icon name="plus" /> Give it a new commander
          </button>
        </div>
      )}
      <DialogFoot
        removal="Remove, but keep its units"
        onRemove={() => {
          isRefused.current = false;
          editing.renameDivision(name, "");
        }}
        onClose={accept}
      />
    </Dialog>
  );
}
