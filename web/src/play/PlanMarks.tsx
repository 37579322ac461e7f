import { beside, centreOf, distance, edgeToward, mean, type Placed } from "../map/geometry";
import { lengthText } from "../map/lengths";
import { Markings } from "../map/Markings";
import { Arrow, between, Crosshair, Ghost } from "../map/Marks";
import { Slip } from "../map/Pin";
import type { Piece } from "../protocol/generated";
import type { Commander } from "./commander";
import { isForPart } from "./intent";
import type { Plan } from "./planner";

/** The ghosts and arrows of the order in mind. */
export function PlanMarks({ commander, plan }: { commander: Commander; plan: Plan }) {
  const { intent, preview } = plan;
  const units = commander.selection.placed.value;
  const [first] = units;
  const words = [intent.target ?? "", ...(preview?.command?.split(" ") ?? [])];
  const target = commander.named(words).find(({ handle }) => !commander.selection.has(handle));
  const ghosts = ghostsOf(commander, plan);
  const [lead] = ghosts;
  const isRefused = Boolean(preview?.refusal);
  // Its ghost shows where it ends, and an arrow to the target would look like an attack.
  const isErrand = intent.order.takesFriends && lead !== undefined;
  const travel = lead ? distance(lead.unit.piece.at, lead.piece.at) : 0;
  // The line of a standing order says no more than an arrow to its target or ghost.
  const marks = preview?.marks.filter(({ kind }) => kind !== "order" || !(target || lead)) ?? [];
  const part = isForPart(intent.order)
    ? preview?.marks.find(({ kind }) => kind === "order")?.points.at(-1)
    : undefined;

  return (
    <g class="play-marks">
      <Markings marks={marks} />
      {intent.point && <Crosshair at={intent.point} isRefused={isRefused} />}
      {part && <Crosshair at={part} isRefused={false} />}
      {first && intent.stance && isRefused && (
        <Ghost piece={{ ...first.piece, ...intent.stance }} unit={first} isRefused />
      )}
      {ghosts.map(({ unit, piece }) => (
        <Ghost key={unit.handle} piece={piece} unit={unit} />
      ))}
      {target &&
        !isErrand &&
        units.map(({ handle, piece, side }) => (
          <Arrow
            key={handle}
            {...(part ? { from: edgeToward(piece, part), to: part } : between(piece, target.piece))}
            side={side}
            kind={isRefused ? "refused" : "attack"}
          />
        ))}
      {lead && !target && travel > 0.05 && (
        <Slip
          at={mean([lead.unit.piece.at, lead.piece.at])}
          text={lengthText(preview?.inches ?? travel)}
        />
      )}
    </g>
  );
}

/** The way to each ghost. It lies under the units, so as not to cross their faces. */
export function PlanTrails({ commander }: { commander: Commander }) {
  const plan = commander.planner.plan.value;
  if (!plan || (plan.intent.target && !plan.intent.order.takesFriends)) return null;
  return (
    <g>
      {ghostsOf(commander, plan)
        .filter(({ unit }) => !unit.on || commander.selection.has(unit.handle))
        .map(({ unit, piece }) => (
          <Arrow
            key={unit.handle}
            from={centreOf(unit.piece)}
            to={centreOf(piece)}
            side={unit.side}
            kind="move"
          />
        ))}
    </g>
  );
}

/** The server moves nothing for a roll or a standing order, so the ghosts show what is asked for. */
function ghostsOf(commander: Commander, { preview }: Plan) {
  const units = commander.selection.placed.value;
  const ghost = (unit: Placed, piece: Piece) => ({ unit, piece });
  if (!preview?.command) return [];
  const moved = preview.moved ?? preview.sequel?.moved;
  if (moved?.length) {
    return moved.flatMap(({ unit, piece }) =>
      commander.named([unit]).map((each) => ghost(each, piece)),
    );
  }
  const { stance, inches } = preview;
  if (stance) return units.slice(0, 1).map((unit) => ghost(unit, { ...unit.piece, ...stance }));
  if (inches === undefined) return [];
  return units.map((unit) => ghost(unit, { ...unit.piece, at: beside(unit.piece, 0, inches) }));
}
