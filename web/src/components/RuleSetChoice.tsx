import type { Catalogue } from "../protocol/generated";
import { Choice } from "./Choice";

interface Props {
  catalogue: Catalogue;
  value: string | undefined;
  onChange: (ruleSet: string) => void;
}

export function RuleSetChoice({ catalogue, value, onChange }: Props) {
  const options = catalogue.ruleSets.map(({ name, shortTitle }) => ({
    value: name,
    text: shortTitle,
  }));
  return <Choice label="Rule set" options={options} value={value} onChange={onChange} />;
}
