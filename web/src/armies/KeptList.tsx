import { Icon } from "../components/Icon";
import type { TextFile } from "../protocol/generated";
import { saveAs } from "../server/files";
import { fileOf, keptArmies, unreadableArmies } from "./kept";
import { summaryOf } from "./Listing";
import { RemoveButton } from "./RemoveButton";

function SaveButton({ name, file }: { name: string; file: TextFile }) {
  return (
    <button
      type="button"
      class="button quiet"
      aria-label={`Save ${name}`}
      title="Save as a file"
      onClick={() => saveAs(file.name, file.text)}
    >
      <Icon name="download" />
    </button>
  );
}

export function KeptList() {
  const armies = keptArmies();
  const unreadable = unreadableArmies();
  if (armies.length + unreadable.length === 0) return null;
  return (
    <section class="stack">
      <h2>Your armies</h2>
      <ul class="panel army-list" aria-label="Your armies">
        {armies.map((army) => (
          <li key={army.id}>
            <div>
              <h3>
                <a href={`#/armies/${army.id}`}>{army.name}</a>
              </h3>
              <p class="muted">{summaryOf(army.ruleSet, army.units, army.points)}</p>
            </div>
            <a class="button" href={`#/battle/${army.ruleSet}?first=${army.id}`}>
              Quick battle
            </a>
            <SaveButton name={army.name} file={fileOf(army)} />
            <RemoveButton id={army.id} name={army.name} />
          </li>
        ))}
        {unreadable.map(({ id, text }) => (
          <li key={id}>
            <div>
              <h3>An army that cannot be read</h3>
              <p class="muted">It is damaged, or a later version of Astragal kept it.</p>
            </div>
            <SaveButton name="the unreadable army" file={{ name: `army-${id}.json`, text }} />
            <RemoveButton id={id} name="the unreadable army" />
          </li>
        ))}
      </ul>
      <p class="muted">
        They are kept in this browser, for this address. Save an army’s file to take it elsewhere.
      </p>
    </section>
  );
}
