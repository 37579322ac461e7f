import { useRef, useState } from "preact/hooks";
import { Choice } from "../components/Choice";
import { Problem } from "../components/Problem";
import type { OpenFile } from "../library/OpenFile";
import { SaveState } from "../library/SaveState";
import type { Entry, Rulebook, Workshop } from "../protocol/generated";
import { useAnswer } from "../server/useAnswer";
import { fetchHouseRulebook } from "../server/workshop";
import { capitalised, counted } from "../text/words";
import { BeforeAndAfter, type InForce } from "./BeforeAndAfter";
import type { Book } from "./book";
import { ChangeList } from "./ChangeList";
import { difference, merged } from "./changes";
import { HouseActions } from "./HouseActions";
import { Numbers } from "./Numbers";
import { OwnTable } from "./OwnTable";
import { nounOf, ownTables, type Spot, withModelsListed } from "./own";
import { useChanges } from "./useChanges";
import { described } from "./words";
import "./house.css";

/** The latest house rules that were sound, so that a slip does not take the odds' form away. */
function useInForce(published: Rulebook, data: Entry, draft: ReturnType<typeof useChanges>) {
  const { house, check, isFaulty } = draft;
  const latest = useRef<InForce>({ rulebook: published, whole: data });
  const { value, error } = useAnswer(`${isFaulty} ${house?.text}`, async () => {
    if (isFaulty) return null;
    if (!house) return { rulebook: published, whole: data };
    const rulebook = await fetchHouseRulebook({ ruleSet: published.name, file: house });
    return { house, rulebook, whole: merged(data, check.value?.changes ?? {}) };
  });
  if (value) latest.current = value;
  return { inForce: latest.current, error };
}

interface Props {
  file: OpenFile;
  rulebook: Rulebook;
  workshop: Workshop;
  /** The page's address, up to the name of the procedure that is shown. */
  here: string;
  shown?: string;
}

/** One set of house rules, open for editing. */
export function House({ file, rulebook, here, ...given }: Props) {
  const { name: ruleSet, procedures } = rulebook;
  const draft = useChanges(file, ruleSet);
  const { changes, setChanges, check, problems, isFaulty, house } = draft;
  const workshop = withModelsListed(given.workshop, changes);
  const { data } = workshop;
  const { inForce, error } = useInForce(rulebook, data, draft);
  /** The table that is shown. The numbers have none. */
  const [table, setTable] = useState("");
  const [opened, setOpened] = useState<number | null>(null);
  const [subject, setSubject] = useState<Spot | null>(null);
  const editing = useRef<HTMLDivElement>(null);
  const effects = useRef<HTMLDivElement>(null);

  const procedure = procedures.find(({ name }) => name === given.shown) ?? procedures[0];
  const rules = rulebook.rules.map(
    (rule) => check.value?.rules.find(({ id }) => id === rule.id) ?? rule,
  );
  const reworded = (check.value?.rules ?? []).filter(
    ({ id, text }) => rulebook.rules.find((rule) => rule.id === id)?.text !== text,
  );
  const book: Book = {
    workshop,
    rulebook: { ...rulebook, rules },
    whole: merged(data, changes),
    problems,
    onChange: (whole) => setChanges(difference(data, whole)),
  };
  /** What is opened is tried, and the numbers are tried all together. */
  function show(shown: string, place: number | null) {
    setTable(shown);
    setOpened(place);
    if (place !== null) setSubject({ table: shown, place });
    else if (!shown) setSubject(null);
  }
  function closeAll() {
    setOpened(null);
    setSubject(null);
  }
  const parts = ownTables(workshop).map((key) => ({
    value: key,
    text: `${capitalised(nounOf(workshop, key))}s`,
  }));
  const count = described(changes, workshop).length;
  return (
    <>
      <HouseActions file={file} ruleSet={ruleSet} house={check.isPending ? undefined : house} />
      <SaveState file={file} />
      <Problem error={check.error ?? error} />
      <div class="house">
        <div ref={editing} class="panel stack house-numbers">
          <Choice
            label="What to change"
            options={[{ value: "", text: "Numbers" }, ...parts]}
            value={table}
            onChange={(chosen) => show(chosen, null)}
          />
          {table ? (
            <OwnTable
              key={table}
              book={book}
              table={table}
              opened={opened}
              onOpen={(place) => show(table, place)}
              onDeleted={closeAll}
            />
          ) : (
            <Numbers book={book} />
          )}
          {count > 0 && (
            <button
              type="button"
              class="button primary house-jump"
              onClick={() => effects.current?.scrollIntoView()}
            >
              {counted(count, "change")}: see the odds
            </button>
          )}
        </div>
        <div ref={effects} class="stack">
          <ChangeList
            book={book}
            changes={changes}
            touched={reworded}
            onOpen={(spot) => {
              show(spot.table, spot.place);
              editing.current?.scrollIntoView({ block: "nearest" });
            }}
          />
          {procedure && (
            <BeforeAndAfter
              {...{ here, workshop, procedure, inForce, isFaulty, subject }}
              published={rulebook}
              onSubject={setSubject}
            />
          )}
        </div>
      </div>
    </>
  );
}
