import { useState } from "preact/hooks";
import { amend, route } from "../app/route";
import { Choice } from "../components/Choice";
import { ParameterForm } from "../components/ParameterForm";
import { argumentsOf, type Values } from "../components/parameters";
import { queryOf, situationsIn } from "../odds/address";
import { Comparison } from "../odds/Comparison";
import { Results } from "../odds/Results";
import type { Entry, Procedure, Rulebook, TextFile, Workshop } from "../protocol/generated";
import { useOdds } from "../server/odds";
import { capitalised, labelled, plain } from "../text/words";
import { isOwn, keysIn, lineageOf, nameIn, nounOf, type Spot, specialRules } from "./own";
import { TrialChoice } from "./TrialChoice";
import { rolesFor, roleTitle, sayable, situationsOf, type Trial } from "./trial";
import { situationOf } from "./words";
import "../odds/Situations.css";

/** Sound house rules and what the engine makes of them, all as of one moment. */
export interface InForce {
  /** Absent while nothing is changed. */
  house?: TextFile;
  rulebook: Rulebook;
  whole: Entry;
}

function trialText({ table, key, parameter }: Trial, whole: Entry): string {
  const [name, model] = lineageOf(whole, table, key).map((it) => nameIn(whole, table, it));
  const change =
    table === specialRules
      ? `without ${capitalised(name ?? "")}, and then with it`
      : `as ${model}, and then as ${name}`;
  return `${roleTitle(parameter)} ${change}. Your other changes apply to both.`;
}

interface Props {
  /** The page's address, up to the procedure. */
  here: string;
  workshop: Workshop;
  published: Rulebook;
  procedure: Procedure;
  inForce: InForce;
  isFaulty: boolean;
  /** The club's own rule or type that is tried. With none, all its changes are. */
  subject: Spot | null;
  onSubject: (subject: Spot | null) => void;
}

/** One roll without the house rules, or one of them, and with. The address holds the situation. */
export function BeforeAndAfter(props: Props) {
  const { here, workshop, published, inForce, isFaulty, subject, onSubject } = props;
  const { house, rulebook, whole } = inForce;
  const [isFormOpen, setFormOpen] = useState(false);
  const [chosenRole, chooseRole] = useState("");
  const procedure =
    rulebook.procedures.find(({ name }) => name === props.procedure.name) ?? props.procedure;
  const [addressed = {}] = situationsIn(route.value.query, procedure.example);
  const values = sayable(addressed, procedure, rulebook, whole);

  const table = subject?.table ?? specialRules;
  const key = keysIn(whole, table)[subject?.place ?? -1];
  const isTried = key !== undefined && isOwn(workshop.data, whole, table, key);
  const roles = isTried ? rolesFor(table, procedure, rulebook, values) : [];
  const parameter = roles.find((each) => roleTitle(each) === chosenRole) ?? roles[0];
  const trial = isTried && parameter ? { table, key, parameter } : null;
  const fitting =
    isTried &&
    !trial &&
    rulebook.procedures.find((it) => rolesFor(table, it, rulebook, {}).length > 0);
  const [without, given] = trial
    ? situationsOf(trial, values, procedure, rulebook, whole)
    : [sayable(values, props.procedure, published, whole), values];

  const callFor = (situation: Values, rules?: TextFile) => ({
    procedure: procedure.name,
    arguments: argumentsOf(situation).sort(),
    house: rules,
  });
  const before = useOdds({ ruleSet: published.name }, callFor(without, trial ? house : undefined));
  const after = useOdds({ ruleSet: published.name }, isFaulty ? null : callFor(given, house));
  const isPending = before.isPending || after.isPending;
  const isIdle =
    trial &&
    before.value?.sampled === null &&
    JSON.stringify(before.value) === JSON.stringify(after.value);

  // The form shows a type that is tried. A rule is added to whatever the form says.
  const isTypeTried = trial !== null && table !== specialRules;
  const shown = isTypeTried ? given : values;
  function set(changed: Values) {
    if (isTypeTried && changed[trial.parameter.name] !== given[trial.parameter.name])
      onSubject(null);
    amend(`${here}/${procedure.name}?${queryOf([changed])}`);
  }
  return (
    <section class="stack" aria-label="Odds before and after">
      <div class="panel stack">
        <h2>Odds before and after</h2>
        <Choice
          label="Procedure"
          options={rulebook.procedures.map(({ name }) => ({ value: name, text: labelled(name) }))}
          value={procedure.name}
          onChange={(chosen) => amend(`${here}/${chosen}`)}
        />
        <p>{plain(procedure.summary)}</p>
        <TrialChoice
          {...{ workshop, whole, subject, roles, onSubject }}
          role={parameter}
          onRole={chooseRole}
        />
        {trial && <p class="muted">{trialText(trial, whole)}</p>}
        {isTried && !trial && (
          <p class="notice">
            No unit here takes a {nounOf(workshop, table)}.{" "}
            {fitting
              ? `Choose another roll, such as ${labelled(fitting.name)}.`
              : "Its special rules can be tried one at a time."}
          </p>
        )}
        {procedure.parameters.length > 0 && (
          <details
            class="house-situation"
            open={isFormOpen}
            onToggle={(event) => setFormOpen(event.currentTarget.open)}
          >
            <summary>
              Situation <span class="muted">{situationOf(shown)}</span>
            </summary>
            {isFormOpen && (
              <ParameterForm
                folds
                rulebook={rulebook}
                parameters={procedure.parameters}
                values={shown}
                onChange={set}
              />
            )}
          </details>
        )}
        {isIdle && (
          <p class="notice">
            It makes no difference here. Try another unit, another roll or another situation.
          </p>
        )}
      </div>
      {before.value && after.value && (
        <Comparison
          a={before.value}
          b={after.value}
          isPending={isPending}
          names={["Before", "After"]}
        />
      )}
      <div class="house-odds">
        <section aria-label="Before">
          <h3>Before</h3>
          <Results parameters={procedure.parameters} odds={before} />
        </section>
        <section aria-label="After">
          <h3>After</h3>
          {isFaulty ? (
            <p class="panel muted">There are no odds until your changes are mended.</p>
          ) : (
            <Results parameters={procedure.parameters} odds={after} />
          )}
        </section>
      </div>
    </section>
  );
}
