import { useEffect, useRef } from "preact/hooks";
import { Problem } from "../components/Problem";
import type { Call, JointChance, Outcome } from "../protocol/generated";
import { useOdds } from "../server/odds";
import { chanceText } from "../text/estimates";
import { uncertain } from "../text/words";
import { letters, type Pairing } from "./address";
import { testOf } from "./conditions";
import { type Axis, JointTable, shareOf } from "./JointTable";
import { basisOf } from "./Results";
import { WishField } from "./WishField";
import "./Together.css";

/** The chance that was asked for, and how likely the second part is once the first has happened. */
function Reading({ axes: [first, second], pairs }: { axes: [Axis, Axis]; pairs: JointChance[] }) {
  const asked = [first, second].flatMap(({ test }) => (test ? `“${test.words}”` : []));
  if (asked.length === 0) return <p>Choose what you want of each, to see the chance of both.</p>;
  const ofFirst = pairs.filter((pair) => first.test?.passes(pair.first) ?? true);
  const ofBoth = ofFirst.filter((pair) => second.test?.passes(pair.second) ?? true);
  const rolls = first.outcome.sampled;
  const rollsOfFirst = rolls && rolls * shareOf(ofFirst, pairs);
  const isInDoubt = first.test?.isPastCounting || second.test?.isPastCounting;
  const shareIn = (all: JointChance[]) =>
    isInDoubt ? uncertain(shareOf(ofBoth, all)) : shareOf(ofBoth, all);
  return (
    <>
      <p class="answer">
        <b class="together-chance">{chanceText(shareIn(pairs), rolls, 1)}</b> for{" "}
        {asked.join(" and ")}.
      </p>
      {asked.length > 1 && ofFirst.length > 0 && (
        <p class="answer muted">
          When the first happens, the second does too{" "}
          {chanceText(shareIn(ofFirst), rollsOfFirst, 1)} of the time.
        </p>
      )}
    </>
  );
}

interface ResultProps {
  ruleSet: string;
  call: Call;
  pairing: Pairing;
  /** Where there are two situations. */
  heading?: string;
}

function JointResult({ ruleSet, call, pairing, heading }: ResultProps) {
  const odds = useOdds({ ruleSet }, { ...call, together: pairing.map(({ outcome }) => outcome) });
  // An answer that is on its way out may be of other outcomes.
  const [first, second] = pairing.map(({ outcome: name, condition }, at): Axis | undefined => {
    const outcome = odds.value?.outcomes[at];
    return outcome?.name === name ? { outcome, test: testOf(outcome, condition) } : undefined;
  });
  const pairs = odds.value?.together;
  const joint = first && second && pairs && { axes: [first, second] as [Axis, Axis], pairs };
  return (
    <div class="together-result stack" aria-busy={odds.isPending}>
      {heading && <h3>{heading}</h3>}
      <Problem error={odds.error} />
      <div role="status">
        {joint && <Reading {...joint} />}
        {!odds.error && <p class={odds.value?.sampled ? "notice" : "muted"}>{basisOf(odds)}</p>}
      </div>
      {joint && <JointTable {...joint} situation={heading} />}
    </div>
  );
}

/** What the panel opens with. Nothing if there is only one outcome. */
export function firstPairing(outcomes: Outcome[]): Pairing | undefined {
  const [one, another] = outcomes.map(({ name }) => ({ outcome: name, condition: "" }));
  return one && another && [one, another];
}

interface Props {
  ruleSet: string;
  /** One for each situation. */
  calls: Call[];
  /** Those to choose from. */
  outcomes: Outcome[];
  /** The charts above it are drawn, and will not push it down the page. */
  isReady: boolean;
  /** Absent while the panel is closed. */
  pairing?: Pairing;
  onChange: (pairing?: Pairing) => void;
}

/** The chance of two outcomes together. */
export function Together({ ruleSet, calls, outcomes, isReady, pairing, onChange }: Props) {
  const summary = useRef<HTMLElement>(null);
  // It may have been opened by an address, or from above the charts, which on a phone is a long way
  // off. The page goes to it only once, and not after each change to the form.
  const isShown = useRef(false);
  useEffect(() => {
    if (!pairing) isShown.current = false;
    if (!pairing || !isReady || isShown.current) return;
    isShown.current = true;
    summary.current?.focus();
    summary.current?.scrollIntoView();
  }, [Boolean(pairing), isReady]);
  const opening = firstPairing(outcomes);
  if (!opening) return null;

  function field([first, second]: Pairing, at: 0 | 1) {
    const [wish, other] = at === 0 ? [first, second] : [second, first];
    const set = (own: typeof wish, rest = other) => onChange(at === 0 ? [own, rest] : [rest, own]);
    return (
      <WishField
        label={at === 0 ? "First outcome" : "Second outcome"}
        {...{ outcomes, wish }}
        // To pick the other's outcome is to change places with it.
        onOutcome={(outcome) =>
          outcome === other.outcome ? set(other, wish) : set({ outcome, condition: "" })
        }
        onCondition={(condition) => set({ ...wish, condition })}
      />
    );
  }
  return (
    <details
      class="together panel"
      open={Boolean(pairing)}
      onToggle={({ currentTarget: { open } }) =>
        open !== Boolean(pairing) && onChange(open ? opening : undefined)
      }
    >
      <summary ref={summary}>
        <h2>Two outcomes together</h2>
      </summary>
      {pairing && (
        <div class="together-body">
          <div class="together-wishes stack">
            {field(pairing, 0)}
            {field(pairing, 1)}
          </div>
          {calls.map((call, at) => (
            <JointResult
              key={at}
              {...{ ruleSet, call, pairing }}
              heading={calls.length > 1 ? `Situation ${letters[at]?.toUpperCase()}` : undefined}
            />
          ))}
        </div>
      )}
    </details>
  );
}
