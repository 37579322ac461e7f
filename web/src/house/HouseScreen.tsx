import { useRef, useState } from "preact/hooks";
import { RuleSetPage } from "../app/RuleSetPage";
import { route } from "../app/route";
import { Choice } from "../components/Choice";
import { Problem } from "../components/Problem";
import { NotHost } from "../home/NotHost";
import type { Entry, Rulebook, Workshop } from "../protocol/generated";
import { hostKey } from "../server/hostKey";
import { useAnswer } from "../server/useAnswer";
import { fetchHouseRulebook, fetchWorkshop } from "../server/workshop";
import { capitalised, counted } from "../text/words";
import { BeforeAndAfter, type InForce } from "./BeforeAndAfter";
import type { Book } from "./book";
import { ChangeList } from "./ChangeList";
import { difference, merged } from "./changes";
import { HouseActions } from "./HouseActions";
import { Numbers } from "./Numbers";
import { OwnTable } from "./OwnTable";
import { nounOf, ownTables, type Spot, withModelsListed } from "./own";
import { useHouseRules } from "./useHouseRules";
import { described } from "./words";
import "./house.css";

/** The latest house rules that were sound, so that a slip does not take the odds' form away. */
function useInForce(published: Rulebook, data: Entry, draft: ReturnType<typeof useHouseRules>) {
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

function House({ rulebook, ...given }: { rulebook: Rulebook; workshop: Workshop }) {
  const { name: ruleSet, procedures } = rulebook;
  const draft = useHouseRules(ruleSet);
  const { changes, setChanges, unkept, check, problems, isFaulty, hasChanges, house } = draft;
  const workshop = withModelsListed(given.workshop, changes);
  const { data } = workshop;
  const { inForce, error } = useInForce(rulebook, data, draft);
  /** The table that is shown. The numbers have none. */
  const [table, setTable] = useState("");
  const [opened, setOpened] = useState<number | null>(null);
  const [subject, setSubject] = useState<Spot | null>(null);
  const editing = useRef<HTMLDivElement>(null);
  const effects = useRef<HTMLDivElement>(null);

  const procedure = procedures.find(({ name }) => name === route.value.path[2]) ?? procedures[0];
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
      <HouseActions
        ruleSet={ruleSet}
        hasChanges={hasChanges}
        house={check.isPending ? undefined : house}
        onChange={(others) => {
          closeAll();
          setChanges(others);
        }}
      />
      <Problem error={unkept ?? check.error ?? error} />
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
              {...{ workshop, procedure, inForce, isFaulty, subject }}
              published={rulebook}
              onSubject={setSubject}
            />
          )}
        </div>
      </div>
    </>
  );
}

function Loaded({ rulebook }: { rulebook: Rulebook }) {
  const { value: workshop, error } = useAnswer("", () => fetchWorkshop(rulebook.name));
  return workshop ? <House rulebook={rulebook} workshop={workshop} /> : <Problem error={error} />;
}

export function HouseScreen() {
  return (
    <RuleSetPage title="House rules">
      {(rulebook) =>
        hostKey.value ? <Loaded key={rulebook.name} rulebook={rulebook} /> : <NotHost />
      }
    </RuleSetPage>
  );
}
