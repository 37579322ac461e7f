import type { ComponentChildren } from "preact";
import type { Rule } from "../protocol/generated";
import "./Origin.css";

interface Props {
  rule: Rule;
  show?: (text: string) => ComponentChildren;
}

/** A rule's text, with each clause of another origin in the colour of that origin. */
export function RuleWords({ rule, show = (text) => text }: Props) {
  return (
    <>
      {rule.clauses.map(({ origin, text }, at) =>
        origin === rule.origin ? (
          show(text)
        ) : (
          <i key={at} class="clause" data-origin={origin}>
            {show(text)}
          </i>
        ),
      )}
    </>
  );
}
