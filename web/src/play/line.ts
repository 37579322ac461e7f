import { cornersOf, distance, nearestPoint, type Placed, turnBetween } from "../map/geometry";

/** How near and how alike two units must be to look like one line: inches, and degrees. */
const widestGap = 4;
const widestAngle = 20;

function isNeighbour({ piece: a }: Placed, { piece: b }: Placed): boolean {
  if (Math.abs(turnBetween(a.facing, b.facing)) > widestAngle) return false;
  return cornersOf(a).some((corner) => distance(nearestPoint(b, corner), corner) <= widestGap);
}

/** Its division, or where the rules have none, the units that stand shoulder to shoulder with it. */
export function fellowsOf(unit: Placed, among: Placed[]): Placed[] {
  if (unit.division) return among.filter(({ division }) => division === unit.division);
  const line = new Set([unit]);
  for (const member of line) {
    for (const other of among) {
      if (isNeighbour(member, other) || isNeighbour(other, member)) line.add(other);
    }
  }
  return among.filter((each) => line.has(each));
}
