import type { Catalogue } from "../protocol/reference";
import { titled } from "../text/words";
import { Choice } from "./Choice";

interface Props {
  catalogue: Catalogue;
  value: string | undefined;
  onChange: (ruleSet: string) => void;
}

export function RuleSetChoice({ catalogue, value, onChange }: Props) {
  const options = catalogue.ruleSets.map(({ name }) => ({ value: name, text: titled(name) }));
  return <Choice label="Rule set" options={options} value={value} onChange={onChange} />;
}
