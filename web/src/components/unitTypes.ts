// What a procedure's parameters say of each unit's type and special rules.

import type { Parameter, Rulebook, UnitType } from "../protocol/generated";
import { capitalised } from "../text/words";
import { itemsOf, lastPart, listOf, prefixOf, shownValue, type Values } from "./parameters";

export const isRuleList = ({ name, mostItems }: Parameter) =>
  mostItems > 0 && lastPart(name) === "rules";

/** The types among which a parameter chooses. None if its choices are anything else. */
export function typesOffered({ choices }: Parameter, types: readonly UnitType[]): UnitType[] {
  const tables = [...new Set(types.map(({ table }) => table))].map((table) =>
    types.filter((type) => type.table === table && choices.includes(type.key)),
  );
  return tables.find(({ length }) => length === choices.length) ?? [];
}

/** Those of the unit under a prefix. It may have both a nation and a troop type. */
function typesUnder(
  prefix: string,
  parameters: readonly Parameter[],
  values: Values,
  types: readonly UnitType[],
): UnitType[] {
  return parameters.flatMap((each) => {
    const value = shownValue(each, values);
    const isOwn = each.mostItems === 0 && [each.name, prefixOf(each.name)].includes(prefix);
    const key = isOwn ? value : itemsOf(value)[each.itemPrefixes.indexOf(prefix)];
    return key ? typesOffered(each, types).filter((type) => type.key === key) : [];
  });
}

/** A list of special rules takes the place of its type's, so it must start from those. */
export function withUsualRules(
  list: Parameter,
  parameters: readonly Parameter[],
  values: Values,
  types: readonly UnitType[],
): Parameter {
  if (!isRuleList(list)) return list;
  const own = typesUnder(prefixOf(list.name), parameters, values, types);
  if (own.length === 0) return list;
  return { ...list, fallback: listOf([...new Set(own.flatMap(({ rules }) => rules))]) };
}

/** Names the choices of a parameter that are special rules or types. */
export function namerFor(parameter: Parameter, { specialRules, types }: Rulebook) {
  const named = isRuleList(parameter) ? specialRules : typesOffered(parameter, types);
  return (choice: string) => {
    const found = named.find(({ key }) => key === choice);
    return found && capitalised(found.name);
  };
}
