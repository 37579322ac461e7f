import type { ComponentProps } from "preact";
import { messageOf } from "../text/words";
import { Problem } from "./Problem";
import { withLabels } from "./parameters";

/** Why a form of parameters was refused, in the form's own words. */
export function FormProblem({ error }: ComponentProps<typeof Problem>) {
  return <Problem error={error && withLabels(messageOf(error))} />;
}
