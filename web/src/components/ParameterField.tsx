import { useId } from "preact/hooks";
import { isWordedInCentimetres } from "../app/wordedLengths";
import type { Parameter } from "../protocol/generated";
import { alphabetical, capitalised, labelled, plain } from "../text/words";
import { Choice } from "./Choice";
import { Icon } from "./Icon";
import { MetricStepper } from "./MetricStepper";
import { isTicked, itemsOf, lastPart, listOf } from "./parameters";
import { Stepper } from "./Stepper";
import { isRuleList } from "./unitTypes";

/** Gives a better name for a choice or a prefix, such as a unit's for its handle. */
export type Namer = (word: string) => string | undefined;

interface Props {
  parameter: Parameter;
  isHead?: boolean;
  value: string;
  nameOf?: Namer;
  /** The same, for a type or a special rule. */
  titleOf?: Namer;
  onChange: (value: string) => void;
  /** Takes an item from a list. */
  onRemove: (at: number) => void;
}

/** The most letters that fit beside a label as a row of keys. */
const mostLettersInRow = 20;

export function ParameterField(props: Props) {
  const { parameter, isHead, value, nameOf, titleOf, onChange, onRemove } = props;
  const id = useId();
  const { kind, choices, mostItems, fallback, required } = parameter;
  const isMetric = kind === "length" && isWordedInCentimetres();
  const inUnit = (words: string) => (isMetric ? words.replace(/^inches\b/, "centimetres") : words);
  const label = isHead ? capitalised(parameter.help) : labelled(inUnit(lastPart(parameter.name)));
  const textOf = (choice: string) => nameOf?.(choice) ?? titleOf?.(choice) ?? labelled(choice);
  const help = (
    <small id={`${id}-help`} class="muted">
      {!isHead && !parameter.repeatsName && plain(inUnit(parameter.help))}
      {kind === "length" && (isMetric ? " (cm)" : " (inches)")}
    </small>
  );

  if (kind === "flag") {
    return (
      <label class="parameter-flag">
        <input
          type="checkbox"
          checked={isTicked(value)}
          onChange={(event) => onChange(String(event.currentTarget.checked))}
        />
        <span>
          <b>{label}</b> {help}
        </span>
      </label>
    );
  }

  const inOrder = (offered: string[]) =>
    isRuleList(parameter) ? alphabetical(offered, textOf) : offered;
  const options = (offered: string[]) =>
    inOrder(offered).map((choice) => (
      <option key={choice} value={choice}>
        {textOf(choice)}
      </option>
    ));
  const row = (control: preact.JSX.Element, isLabelled = true) => (
    <div class="parameter" data-head={isHead}>
      <span class={isHead ? "visually-hidden" : undefined}>
        {isLabelled ? <label for={id}>{label}</label> : <b>{label}</b>} {help}
      </span>
      {control}
    </div>
  );

  const Figure = isMetric ? MetricStepper : Stepper;
  if (kind !== "choice") return row(<Figure {...{ id, label, parameter, value, onChange }} />);

  if (mostItems > 0) {
    const items = itemsOf(value);
    // A unit or a rule can be named once, but a troop type as often as there is room.
    const isOnce = (choice: string) => isRuleList(parameter) || nameOf?.(choice);
    const offered = choices.filter((choice) => !(items.includes(choice) && isOnce(choice)));
    return (
      <div>
        {row(
          <select
            id={id}
            class="field parameter-add"
            value=""
            disabled={items.length >= mostItems || offered.length === 0}
            onChange={({ currentTarget: select }) => {
              onChange(listOf([...items, select.value]));
              select.value = "";
            }}
          >
            <option value="">Add…</option>
            {options(offered)}
          </select>,
        )}
        {fallback === null && value !== "" && items.length === 0 && (
          // An empty list that was given outright is not the same as the usual one.
          <div class="row parameter-items">
            <button
              type="button"
              class="button"
              title="Go back to the usual"
              onClick={() => onChange("")}
            >
              None <Icon name="close" size={14} />
            </button>
          </div>
        )}
        {items.length > 0 && (
          <div class="row parameter-items">
            {items.map((item, at) => (
              <button
                key={at}
                type="button"
                class="button"
                aria-label={`Remove ${textOf(item)}`}
                onClick={() => onRemove(at)}
              >
                {textOf(item)} <Icon name="close" size={14} />
              </button>
            ))}
          </div>
        )}
      </div>
    );
  }

  if (fallback !== null && choices.length <= 4 && choices.join("").length <= mostLettersInRow) {
    const keys = choices.map((choice) => ({ value: choice, text: textOf(choice) }));
    return row(<Choice label={label} options={keys} value={value} onChange={onChange} />, false);
  }

  return row(
    <select
      id={id}
      class="field"
      value={value}
      onChange={(event) => onChange(event.currentTarget.value)}
    >
      {fallback === null && (!required || value === "") && (
        <option value="">{required ? "Choose…" : isHead ? "None" : "As usual"}</option>
      )}
      {options(choices)}
    </select>,
  );
}
