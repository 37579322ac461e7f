import type { InForce } from "../app/RuleSetPage";
import { amend, route } from "../app/route";
import { CallAdvice } from "../components/CallAdvice";
import { CopyButton } from "../components/CopyButton";
import { Icon } from "../components/Icon";
import { ParameterForm } from "../components/ParameterForm";
import { argumentsOf, type Values } from "../components/parameters";
import type { Outcome, Procedure } from "../protocol/generated";
import { type OddsAnswer, useOdds } from "../server/odds";
import { plain } from "../text/words";
import { addressOf, letters, type Pairing, pairingIn, situationsIn } from "./address";
import { Comparison } from "./Comparison";
import { Glance } from "./Glance";
import { Results } from "./Results";
import { firstPairing, Together } from "./Together";
import "./Situations.css";

/** Those of the first situation, each with every value that either situation gives it. */
function outcomesOf([a, b]: OddsAnswer[]): Outcome[] {
  return (a?.value?.outcomes ?? []).map((outcome) => {
    const other = b?.value?.outcomes.find(({ name }) => name === outcome.name);
    return { ...outcome, chances: [...outcome.chances, ...(other?.chances ?? [])] };
  });
}

/** One procedure's form and charts, or two of each side by side. */
export function Situations({ rulebook, house, procedure }: InForce & { procedure: Procedure }) {
  const ruleSet = rulebook.name;
  const situations = situationsIn(route.value.query, procedure.example);
  const pairing = pairingIn(route.value.query);
  const calls = situations.map((values) => ({
    procedure: procedure.name,
    arguments: argumentsOf(values).sort(),
    house: house?.file,
  }));
  const a = useOdds({ ruleSet }, calls[0]);
  const b = useOdds({ ruleSet }, calls[1]);
  const outcomes = outcomesOf([a, b]);
  const opening = pairing ? undefined : firstPairing(outcomes);
  const isPending = a.isPending || b.isPending;
  const isPair = situations.length > 1;
  const hasForm = procedure.parameters.length > 0;
  const set = (changed: Values[]) =>
    amend(addressOf(ruleSet, procedure.name, changed, house?.name, pairing));
  const pair = (changed?: Pairing) =>
    amend(addressOf(ruleSet, procedure.name, situations, house?.name, changed));

  return (
    <>
      <div class="odds-summary row">
        <p>{plain(procedure.summary)}</p>
        {hasForm && !isPair && (
          <button type="button" class="button" onClick={() => set([...situations, ...situations])}>
            <Icon name="plus" size={16} /> Compare
          </button>
        )}
        {location.protocol !== "file:" && <CopyButton text={location.href} label="Copy address" />}
      </div>
      <div class="odds-situations" data-pair={isPair}>
        {situations.map((values, at) => {
          const name = `Situation ${letters[at]?.toUpperCase()}`;
          const odds = at === 0 ? a : b;
          return (
            <section key={name} class="odds-situation" aria-label={name}>
              {hasForm && (
                <div class="panel stack">
                  {isPair && (
                    <div class="odds-situation-head">
                      <h2>{name}</h2>
                      <button
                        type="button"
                        class="button quiet"
                        aria-label={`Remove ${name}`}
                        onClick={() => set(situations.filter((other) => other !== values))}
                      >
                        <Icon name="close" />
                      </button>
                    </div>
                  )}
                  <ParameterForm
                    folds
                    rulebook={rulebook}
                    parameters={procedure.parameters}
                    values={values}
                    onChange={(changed) =>
                      set(situations.map((other) => (other === values ? changed : other)))
                    }
                  />
                  <Glance parameters={procedure.parameters} odds={odds} />
                </div>
              )}
              <Results parameters={procedure.parameters} odds={odds}>
                {at === 0 && opening && (
                  <button
                    type="button"
                    class="button together-opener"
                    onClick={() => pair(opening)}
                  >
                    Combine two outcomes
                  </button>
                )}
                {procedure.choices.map((parameter) => (
                  <CallAdvice
                    key={parameter}
                    source={{ ruleSet }}
                    call={{
                      procedure: procedure.name,
                      arguments: argumentsOf(values),
                      house: house?.file,
                    }}
                    parameter={parameter}
                    onChoose={(value) =>
                      set(
                        situations.map((other) =>
                          other === values ? { ...values, [parameter]: String(value) } : other,
                        ),
                      )
                    }
                  />
                ))}
              </Results>
            </section>
          );
        })}
        {isPair && a.value && b.value && (
          <Comparison a={a.value} b={b.value} isPending={isPending} />
        )}
      </div>
      <Together {...{ ruleSet, calls, outcomes, pairing }} isReady={!isPending} onChange={pair} />
    </>
  );
}
