import type { InForce } from "../app/RuleSetPage";
import { amend, route } from "../app/route";
import { CallAdvice } from "../components/CallAdvice";
import { CopyButton } from "../components/CopyButton";
import { Icon } from "../components/Icon";
import { ParameterForm } from "../components/ParameterForm";
import { argumentsOf, type Values } from "../components/parameters";
import type { Procedure, TextFile } from "../protocol/generated";
import { oddsOf } from "../server/odds";
import { useAnswer } from "../server/useAnswer";
import { plain } from "../text/words";
import { addressOf, letters, situationsIn } from "./address";
import { Comparison } from "./Comparison";
import { Glance } from "./Glance";
import { Results } from "./Results";
import "./Situations.css";

function useOdds(ruleSet: string, procedure: string, values?: Values, house?: TextFile) {
  const call = values && { procedure, arguments: argumentsOf(values).sort(), house };
  return useAnswer(JSON.stringify(call ?? null), async () =>
    call ? oddsOf({ ruleSet }, call) : null,
  );
}

/** One procedure's form and charts, or two of each side by side. */
export function Situations({ rulebook, house, procedure }: InForce & { procedure: Procedure }) {
  const ruleSet = rulebook.name;
  const situations = situationsIn(route.value.query, procedure.example);
  const a = useOdds(ruleSet, procedure.name, situations[0], house?.file);
  const b = useOdds(ruleSet, procedure.name, situations[1], house?.file);
  const isPair = situations.length > 1;
  const hasForm = procedure.parameters.length > 0;
  const set = (changed: Values[]) =>
    amend(addressOf(ruleSet, procedure.name, changed, house?.name));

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
        {isPair && a.value && b.value && <Comparison a={a.value} b={b.value} />}
      </div>
    </>
  );
}
