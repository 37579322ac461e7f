import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { isWithin, type Path } from "../protocol/entries";
import type { Problem } from "../protocol/generated";
import { plain, sentence } from "../text/words";

export const problemsWithin = (problems: Problem[], path: Path) =>
  problems.filter((problem) => isWithin(problem.path, path));

export function Faults({ problems, id }: { problems: Problem[]; id?: string }) {
  if (problems.length === 0) return null;
  return (
    <p class="problem" id={id}>
      {problems.map(({ text }) => sentence(plain(text))).join("\n")}
    </p>
  );
}

interface Props {
  label: string;
  hint?: string;
  problems: Problem[];
  children: (wiring: {
    id: string;
    "aria-invalid": boolean;
    "aria-describedby": string | undefined;
  }) => ComponentChildren;
}

/** A control, with its label above it and its problems below. */
export function Labelled({ label, hint, problems, children }: Props) {
  const id = useId();
  const isAmiss = problems.length > 0;
  return (
    <div class="house-field">
      <label for={id}>{label}</label>
      {children({
        id,
        "aria-invalid": isAmiss,
        "aria-describedby": isAmiss ? `${id}-fault` : undefined,
      })}
      {hint && <small class="muted">{hint}</small>}
      <Faults problems={problems} id={`${id}-fault`} />
    </div>
  );
}
