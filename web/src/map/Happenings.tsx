import type { Handle, Point, Step, Unit } from "../protocol/generated";
import { Block } from "./Block";
import { useCamera } from "./camera";
import { centreOf, clamp, cornersOf, distance, isPlaced, type Placed, svgStance } from "./geometry";
import { Arrow, between } from "./Marks";
import { Pin } from "./Pin";
import { fateOf } from "./pieces";

/** The units at two moments, and the last step between them. */
export interface Scene {
  before: ReadonlyMap<Handle, Unit>;
  after: ReadonlyMap<Handle, Unit>;
  step: Step | null;
}

function changesIn({ before, after }: Scene) {
  return [...before.values()].filter(isPlaced).flatMap((old) => {
    const now = after.get(old.handle);
    return now && now !== old ? [{ old, now }] : [];
  });
}

/** The corners of all who had a part in the last step, for a camera to bring into view. */
export function stageOf(step: Step, units: Scene["after"]): Point[] {
  const aimed = step.aim ? [...step.aim.units, step.aim.target] : [];
  const cast = [...step.units, ...aimed.map((handle) => units.get(handle))];
  return cast.filter(isPlaced).flatMap(({ piece }) => cornersOf(piece));
}

/** Who went where, and who fell. It lies under the units. */
export function Trails({ scene }: { scene: Scene }) {
  return (
    <g class="map-trails">
      {changesIn(scene).map(({ old, now }) => (
        <Trail key={old.handle} old={old} now={now} />
      ))}
    </g>
  );
}

function Trail({ old, now }: { old: Placed; now: Unit }) {
  if (!now.piece) {
    return (
      <g class={`map-fallen of-side-${old.side}`} transform={svgStance(old.piece)}>
        <Block piece={old.piece} unit={old} />
      </g>
    );
  }
  // Its carrier leaves the trail.
  if (now.on !== null && now.on === old.on) return null;
  if (distance(centreOf(old.piece), centreOf(now.piece)) <= now.piece.depth) return null;
  const { to } = between(old.piece, now.piece);
  return <Arrow from={centreOf(old.piece)} to={to} side={now.side} kind="move" />;
}

function newsOf(old: Unit, now: Unit): string | null {
  if (!now.piece) return `${now.handle} ${fateOf(now)}`;
  if (now.emblem === "breach" && old.emblem !== "breach") return "Breach";
  return now.strength < old.strength ? `−${old.strength - now.strength}` : null;
}

/** What each unit of a diagram lost, at the foot of its placard. Others take a leaver's place. */
export function Tolls({ scene }: { scene: Scene }) {
  const scale = useCamera().scale.value;
  return (
    <g class="map-tolls" font-size={clamp(scale * 2.2, 12, 18)}>
      {changesIn(scene).map(
        ({ old, now }) =>
          now.piece && (
            <Pin key={old.handle} at={centreOf(now.piece)}>
              <text class="map-loss" y={(now.piece.depth * scale) / 2}>
                {newsOf(old, now)}
              </text>
            </Pin>
          ),
      )}
    </g>
  );
}

/** Who attacked whom, and what it cost. It lies over the units. */
export function Blows({ scene }: { scene: Scene }) {
  const aim = scene.step?.aim;
  const target = scene.after.get(aim?.target ?? "");
  const attackers = aim?.units.map((handle) => scene.after.get(handle)).filter(isPlaced) ?? [];
  return (
    <g>
      {isPlaced(target) &&
        attackers.map(({ handle, piece, side }) => (
          <Arrow
            key={`aim ${handle}`}
            {...between(piece, target.piece)}
            side={side}
            kind="attack"
          />
        ))}
      {changesIn(scene).map(({ old, now }) => {
        const news = newsOf(old, now);
        // Riders that go down with their carrier share its words.
        if (!news || (old.on && !now.piece && !scene.after.get(old.on)?.piece)) return null;
        return (
          <Pin key={old.handle} at={centreOf(now.piece ?? old.piece)}>
            <text class="map-loss" y={now.piece ? -18 : 0}>
              {news}
            </text>
          </Pin>
        );
      })}
    </g>
  );
}
