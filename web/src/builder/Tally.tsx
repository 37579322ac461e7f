import { listOf } from "../editor/tree";
import type { ArmyCheck } from "../protocol/generated";
import { counted } from "../text/words";
import { useBuilder } from "./Editing";
import { joined } from "./lines";

export const brokenIn = ({ limits }: ArmyCheck) => limits.filter(({ isKept }) => !isKept);

export const pointsText = ({ points, pointsLimit }: ArmyCheck) =>
  pointsLimit === null ? counted(points, "point") : `${points} of ${pointsLimit} points`;

/** The total against its limit, and whether anything is amiss. */
export function Points() {
  const { check, army } = useBuilder();
  const { points, pointsLimit } = check;
  const left = pointsLimit === null ? null : pointsLimit - points;
  const broken = brokenIn(check).length;
  const problems = listOf(army.units).length > 0 ? check.problems.length : 0;
  const amiss =
    (problems > 0 && counted(problems, "problem")) ||
    (broken > 0 && `${counted(broken, "limit")} broken`);
  return (
    <p class="builder-points" role="status" aria-label="Points">
      <b data-is-amiss={left !== null && left < 0}>{pointsText(check)}</b>{" "}
      <small data-is-amiss={!!amiss}>
        {joined([
          left !== null && (left < 0 ? `${-left} over` : `${left} left`),
          amiss || (check.limits.length > 0 && "limits kept"),
        ]) || "No limit"}
      </small>
    </p>
  );
}

export function Meter() {
  const { points, pointsLimit } = useBuilder().check;
  const share = pointsLimit ? points / pointsLimit : 0;
  return (
    <div class="builder-meter" data-is-amiss={share > 1}>
      <div style={{ width: `${100 * Math.min(1, Math.max(0, share))}%` }} />
    </div>
  );
}
