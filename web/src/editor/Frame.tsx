// What goes round a control or a group of them: its label, its hint and its problems.

import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import type { Problem } from "../protocol/generated";
import { sentence } from "../text/words";
import { useBench } from "./bench";
import { isSame, type Path } from "./tree";
import { hintAt, labelAt } from "./words";

export const markOf = (path: Path) => JSON.stringify(path);

export function Faults({ problems, id }: { problems: Problem[]; id?: string }) {
  if (problems.length === 0) return null;
  return (
    <p class="editor-fault" id={id}>
      {problems.map(({ text }) => sentence(text)).join("\n")}
    </p>
  );
}

export interface Wiring {
  id: string;
  "aria-invalid": boolean;
  "aria-describedby": string | undefined;
}

interface FrameProps {
  path: Path;
  label?: string;
  /** Follows the label: "inches". */
  measure?: string;
  isWide?: boolean;
  children: (wiring: Wiring) => ComponentChildren;
}

export function Frame({ path, label = labelAt(path), measure, isWide, children }: FrameProps) {
  const problems = useBench().problemsWithin(path);
  const id = useId();
  const hint = hintAt(path);
  const isAmiss = problems.length > 0;
  return (
    <div class={`editor-field ${isWide || hint ? "wide" : ""}`} data-path={markOf(path)}>
      <div>
        <label for={id}>{label}</label> {measure && <span class="muted">{measure}</span>}
      </div>
      {children({
        id,
        "aria-invalid": isAmiss,
        "aria-describedby": isAmiss ? `${id}-fault` : undefined,
      })}
      {hint && <p class="editor-hint">{hint}</p>}
      <Faults problems={problems} id={`${id}-fault`} />
    </div>
  );
}

interface GroupProps {
  path: Path;
  label?: string;
  measure?: string;
  /** It has a heading, and its parts show their own problems. */
  isSection?: boolean;
  children: ComponentChildren;
}

export function Group({ path, label = labelAt(path), measure, isSection, children }: GroupProps) {
  const within = useBench().problemsWithin(path);
  const problems = isSection ? within.filter((problem) => isSame(problem.path, path)) : within;
  const id = useId();
  const hint = hintAt(path);
  return (
    <fieldset
      class={`editor-field wide ${isSection ? "section" : ""}`}
      data-path={markOf(path)}
      aria-describedby={problems.length > 0 ? id : undefined}
    >
      <legend>
        {label} {measure && <span class="muted">{measure}</span>}
      </legend>
      {hint && <p class="editor-hint">{hint}</p>}
      <Faults problems={problems} id={id} />
      {children}
    </fieldset>
  );
}
