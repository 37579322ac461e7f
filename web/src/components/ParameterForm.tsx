import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { lastWhere } from "../app/arrays";
import type { Parameter, Rulebook } from "../protocol/generated";
import { labelled } from "../text/words";
import { type Namer, ParameterField } from "./ParameterField";
import {
  type Group,
  grouped,
  isUmpires,
  itemsOf,
  lastPart,
  nameKey,
  prefixOf,
  shownValue,
  type Values,
  withoutItem,
  withValue,
} from "./parameters";
import { UmpireModifier } from "./UmpireModifier";
import { namerFor, withUsualRules } from "./unitTypes";
import "./ParameterForm.css";

interface Shared {
  parameters: Parameter[];
  values: Values;
  onChange: (values: Values) => void;
  nameOf?: Namer;
  /** For the names of types and special rules, and the rules that each type has. */
  rulebook?: Rulebook;
  /** Whether a long group shows only its common parameters at first. */
  folds?: boolean;
}

const mostUnfolded = 7;
const longestCommonList = 4;

const sizes = ["figures", "front"];

/** But for a unit's size, one with no fallback overrides its troop type, and is seldom wanted. */
const isCommon = ({ name, required, fallback, mostItems }: Parameter) =>
  required ||
  sizes.includes(lastPart(name)) ||
  fallback !== null ||
  (mostItems > 0 && mostItems <= longestCommonList);

const isExtra = ({ head }: Group) => head !== undefined && !head.required;

/** Whether it describes an item that its list lacks. An address may have given it values even so. */
function isAbsent(group: Group, siblings: Parameter[], values: Values): boolean {
  const lacks = (list: Parameter) =>
    list.itemPrefixes.slice(itemsOf(shownValue(list, values)).length).includes(group.prefix);
  return siblings.some(lacks) && countGiven(values, [], [group]) === 0;
}

interface FoldProps {
  title: string;
  given: number;
  /** It is at the foot of its form, where what it shows would be out of sight. */
  isLast?: boolean;
  children: ComponentChildren;
}

/** Draws its contents only when open, as there may be hundreds of fields. */
function Fold(props: FoldProps) {
  const [isOpen, setOpen] = useState(props.given > 0);
  function toggle(fold: HTMLDetailsElement) {
    if (props.isLast && fold.open && !isOpen)
      requestAnimationFrame(() => fold.scrollIntoView({ block: "nearest" }));
    setOpen(fold.open);
  }
  return (
    <details class="parameter-fold" open={isOpen} onToggle={(event) => toggle(event.currentTarget)}>
      <summary>
        {props.title} {props.given > 0 && <span class="muted">({props.given} set)</span>}
      </summary>
      {isOpen && <div class="parameter-fields">{props.children}</div>}
    </details>
  );
}

function countGiven(values: Values, members: Parameter[], groups: Group[]): number {
  return Object.keys(values).filter(
    (name) =>
      members.some((member) => member.name === name) ||
      groups.some(({ prefix }) => `${name}.`.startsWith(`${prefix}.`)),
  ).length;
}

function Fields({ list, isHead, ...shared }: Shared & { list: Parameter[]; isHead?: boolean }) {
  const { parameters, values, rulebook } = shared;
  return (
    <>
      {list
        .map((each) => (rulebook ? withUsualRules(each, parameters, values, rulebook.types) : each))
        .map((parameter) => (
          <ParameterField
            key={parameter.name}
            parameter={parameter}
            isHead={isHead}
            value={shownValue(parameter, values)}
            nameOf={shared.nameOf}
            titleOf={rulebook && namerFor(parameter, rulebook)}
            onChange={(value) => shared.onChange(withValue(values, parameter, value))}
            onRemove={(at) => shared.onChange(withoutItem(values, parameter, at))}
          />
        ))}
    </>
  );
}

function Members({ group, ...shared }: Shared & { group: Group }) {
  const { members, inner } = group;
  const isLong = shared.folds && members.length > mostUnfolded;
  const rare = isLong ? members.filter((member) => !isCommon(member)) : [];
  const nested = group.prefix
    ? inner.filter((each) => !isAbsent(each, members, shared.values))
    : [];
  return (
    <>
      <Fields list={members.filter((member) => !rare.includes(member))} {...shared} />
      {rare.length + nested.length > 0 && (
        <Fold title="More" given={countGiven(shared.values, rare, nested)}>
          <Fields list={rare} {...shared} />
          {nested.map((each) => (
            <Fold
              key={each.prefix}
              title={labelled(lastPart(each.prefix))}
              given={countGiven(shared.values, [], [each])}
            >
              <Members group={each} {...shared} folds={false} />
            </Fold>
          ))}
        </Fold>
      )}
    </>
  );
}

function GroupBox({ group, ...shared }: Shared & { group: Group }) {
  const { head, prefix } = group;
  const name = shared.values[nameKey(prefix)];
  return (
    <fieldset class="parameter-group">
      <legend>
        {shared.nameOf?.(prefix) ?? labelled(prefix)}
        {name && `: ${name}`}
      </legend>
      <div class="parameter-fields">
        {head && <Fields list={[head]} isHead {...shared} />}
        {!(isExtra(group) && !shared.values[prefix]) && <Members group={group} {...shared} />}
      </div>
    </fieldset>
  );
}

/** The groups that are in the situation, each before those within it. */
function groupsPresent(group: Group, values: Values): Group[] {
  const isThere = (each: Group) =>
    !isAbsent(each, group.members, values) && !(isExtra(each) && !values[each.prefix]);
  return [group, ...group.inner.filter(isThere).flatMap((each) => groupsPresent(each, values))];
}

const groupsWithin = (group: Group): Group[] => [group, ...group.inner.flatMap(groupsWithin)];

/** A line for each roll that the umpire can sway, under the unit that makes it. */
function Modifiers({ whole, parameters, values, nameOf, onChange }: Shared & { whole: Group }) {
  const present = groupsPresent(whole, values);
  const groups = groupsWithin(whole);
  const rolls = parameters
    .filter(({ name }) => lastPart(name) === "modifier")
    .flatMap((modifier) => {
      const { name } = modifier;
      const owner = lastWhere(groups, ({ prefix }) => name.startsWith(`${prefix}.`)) ?? whole;
      const reason = parameters.find(
        (each) => lastPart(each.name) === "reason" && prefixOf(each.name) === prefixOf(name),
      );
      const unit = nameOf?.(name.split(".")[0] ?? "") ?? labelled(owner.prefix);
      return present.includes(owner) || name in values ? { modifier, reason, unit } : [];
    });
  if (rolls.length === 0) return null;
  const given = parameters.filter((each) => isUmpires(each) && each.name in values);
  return (
    <Fold
      isLast
      title="Umpire’s modifier"
      given={new Set(given.map(({ name }) => prefixOf(name))).size}
    >
      {rolls.map((roll) => (
        <UmpireModifier key={roll.modifier.name} {...roll} values={values} onChange={onChange} />
      ))}
    </Fold>
  );
}

/** Fields for declared parameters, with those that share a prefix set together under it. */
export function ParameterForm(shared: Shared) {
  const { parameters } = shared;
  const whole = useMemo(() => grouped(parameters), [parameters]);
  const extras = whole.inner.filter(isExtra);
  const boxes = (groups: Group[]) =>
    groups.map((group) => <GroupBox key={group.prefix} group={group} {...shared} />);
  const general = whole.members.length > 0 && (
    <div class="parameter-fields parameter-general">
      <Members group={whole} {...shared} />
    </div>
  );
  // The declaration says which comes first: the units, or the circumstances.
  const isGeneralFirst = whole.members[0] === parameters[0];
  return (
    <div class="parameter-form">
      {isGeneralFirst && general}
      {boxes(whole.inner.filter((group) => !isExtra(group)))}
      {!isGeneralFirst && general}
      {extras.length > 0 && (
        <Fold
          title={`Add: ${extras.map(({ prefix }) => prefix).join(", ")}`}
          given={countGiven(shared.values, [], extras)}
        >
          {boxes(extras)}
        </Fold>
      )}
      <Modifiers whole={whole} {...shared} />
    </div>
  );
}
