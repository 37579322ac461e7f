import type { Entry, Parameter, Workshop } from "../protocol/generated";
import { capitalised } from "../text/words";
import { Labelled } from "./Labelled";
import { keysIn, nameIn, nounOf, ownKeys, ownTables, type Spot } from "./own";
import { roleTitle } from "./trial";

interface Props {
  workshop: Workshop;
  whole: Entry;
  subject: Spot | null;
  roles: Parameter[];
  role?: Parameter;
  onSubject: (subject: Spot | null) => void;
  onRole: (role: string) => void;
}

/** Which of a club's own rules or types is tried, and on which unit. */
export function TrialChoice({ workshop, whole, subject, roles, role, onSubject, onRole }: Props) {
  const offered = ownTables(workshop).flatMap((table) =>
    ownKeys(workshop.data, whole, table).map((key) => ({
      table,
      place: keysIn(whole, table).indexOf(key),
      text: `${capitalised(nameIn(whole, table, key))} (${nounOf(workshop, table)})`,
    })),
  );
  if (offered.length === 0) return null;
  const chosen = offered.findIndex(
    ({ table, place }) => table === subject?.table && place === subject.place,
  );
  return (
    <div class="house-trial">
      <Labelled label="Try" problems={[]}>
        {({ id }) => (
          <select
            id={id}
            class="field"
            value={chosen}
            onChange={({ currentTarget }) =>
              onSubject(offered[Number(currentTarget.value)] ?? null)
            }
          >
            <option value={-1}>All my changes</option>
            {offered.map(({ text }, at) => (
              <option key={at} value={at}>
                {text}
              </option>
            ))}
          </select>
        )}
      </Labelled>
      {role && (
        <Labelled label="Give it to" problems={[]}>
          {({ id }) => (
            <select
              id={id}
              class="field"
              value={roleTitle(role)}
              onChange={({ currentTarget }) => onRole(currentTarget.value)}
            >
              {roles.map(roleTitle).map((title) => (
                <option key={title}>{title}</option>
              ))}
            </select>
          )}
        </Labelled>
      )}
    </div>
  );
}
