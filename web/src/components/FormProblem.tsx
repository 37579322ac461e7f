import type { ComponentProps } from "preact";
import type { Parameter } from "../protocol/generated";
import { messageOf } from "../text/words";
import { Problem } from "./Problem";
import { withLabels } from "./parameters";

interface Props extends ComponentProps<typeof Problem> {
  parameters: readonly Parameter[];
}

/** Why a form of parameters was refused, in the form's own words. */
export function FormProblem({ error, parameters }: Props) {
  return <Problem error={error && withLabels(messageOf(error), parameters)} />;
}
