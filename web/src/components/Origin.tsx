import type { Rule } from "../protocol/generated";
import "./Origin.css";

const names: Record<Rule["origin"], string> = {
  source: "From the source",
  ruling: "Our ruling",
  public: "Public accounts",
  house: "House rule",
};

export const originName = (origin: Rule["origin"]) => names[origin];

export function Origin({ origin }: { origin: Rule["origin"] }) {
  return (
    <span class="origin" data-origin={origin}>
      {names[origin]}
    </span>
  );
}
