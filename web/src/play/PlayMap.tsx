import { useComputed } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { isNight } from "../components/Notes";
import { Battlefield } from "../map/Battlefield";
import { useCamera } from "../map/camera";
import { beside, boundsOf, centreOf, plus, rotated, svgPoints } from "../map/geometry";
import { Blows, Trails } from "../map/Happenings";
import { Halos } from "../map/Marks";
import { Pin, Slip } from "../map/Pin";
import { stackOf } from "../map/pieces";
import { Reach, ReachFigures, reachOf } from "../map/Reach";
import { Tool } from "../map/Tools";
import { aimedOrder } from "./aiming";
import type { Commander } from "./commander";
import { KeysTool } from "./KeysHelp";
import { Latest } from "./Latest";
import { PlanMarks, PlanTrails } from "./PlanMarks";
import { Pointer } from "./pointer";
import { canSteer, steered } from "./steering";

interface Props {
  commander: Commander;
  onKeys: () => void;
}

export function PlayMap({ commander, onKeys }: Props) {
  const { game, camera, isGathering } = commander;
  const pointer = useMemo(() => new Pointer(commander), [commander]);
  const cursor = useComputed(() => {
    if (aimedOrder(commander)) return "crosshair";
    return commander.hovered.value ? "pointer" : isGathering.value ? "crosshair" : undefined;
  });
  const collapses = game.collapses.value;
  useEffect(() => commander.reveal(collapses.map(({ work }) => work.handle)), [collapses]);
  const gather = () => {
    isGathering.value = !isGathering.value;
  };
  return (
    <Battlefield
      table={game.table}
      camera={camera}
      units={commander.placed.value}
      selected={commander.selection.handles.value}
      ready={commander.ready.value}
      marks={game.marks.value}
      isNight={isNight(game.table, game.progress.value)}
      isDeploying={game.progress.value.turn === 0}
      seat={game.status.value.secretsOf}
      // The shop takes most of a small screen, and the trains arrive when it closes.
      opening={Boolean(game.status.value.prompt?.shop)}
      gestures={pointer}
      cursor={cursor.value}
      under={<Under commander={commander} />}
      over={
        <>
          <Over commander={commander} />
          <Box pointer={pointer} />
        </>
      }
      tools={
        <>
          {game.table.role !== "spectator" && (
            <Tool
              label="Select several units"
              icon="M3 6V3h3M9 3h2M14 3h3v3M3 9v2M3 14v3h3M10 10l8 3-3.5 1.5L13 18Z"
              isOn={isGathering.value}
              onPress={gather}
            />
          )}
          <KeysTool onPress={onKeys} />
        </>
      }
    >
      <Latest commander={commander} />
    </Battlefield>
  );
}

function Under({ commander }: { commander: Commander }) {
  const [unit, ...others] = commander.selection.placed.value;
  return (
    <>
      <Trails scene={commander.director.scene.value} />
      {unit && others.length === 0 && <Reach piece={reachOf(unit, commander.placed.value)} />}
      <PlanTrails commander={commander} />
    </>
  );
}

function Over({ commander }: { commander: Commander }) {
  const { selection, planner, hovered, prompt } = commander;
  const selected = selection.placed.value;
  const plan = planner.plan.value;
  const isAiming = aimedOrder(commander) !== null;
  const pointedAt = commander.named(hovered.value ? [hovered.value] : []);
  return (
    <>
      <Halos kind="hovered" units={pointedAt} />
      <Halos kind="concerned" units={commander.named(prompt.value?.about)} />
      <Halos kind="target" units={prompt.value && !isAiming ? selection.targets : []} />
      {!plan && <Blows scene={commander.director.scene.value} />}
      {plan && <PlanMarks commander={commander} plan={plan} />}
      {!plan && selected.length === 1 && selected[0] && (
        <ReachFigures piece={reachOf(selected[0], commander.placed.value)} />
      )}
      {prompt.value && !plan?.intent.target && !isAiming && canSteer(commander) && (
        <WheelHandle commander={commander} />
      )}
      {!plan && <NameSlip commander={commander} />}
    </>
  );
}

function NameSlip({ commander }: { commander: Commander }) {
  const { up, scale } = useCamera();
  const [unit] = commander.named([commander.hovered.value ?? ""]);
  if (!unit || commander.selection.has(unit.handle)) return null;
  const below = rotated([0, -unit.piece.depth / 2 - 16 / scale.value], up.value);
  const names = stackOf(unit, commander.placed.value).map(({ name }) => name);
  return <Slip at={plus(centreOf(unit.piece), below)} text={names.join(" · ")} />;
}

function WheelHandle({ commander }: { commander: Commander }) {
  const { scale, up } = useCamera();
  const piece = steered(commander);
  if (!piece) return null;
  const at = beside(piece, 0, 30 / scale.value);
  return (
    <g class="play-wheel">
      <polyline points={svgPoints([piece.at, at])} />
      <Pin at={at}>
        <g data-grip="wheel" transform={`rotate(${piece.facing - up.value})`}>
          <circle class="reach" r={17} />
          <circle r={10} />
          <path d="M-6 1.5Q0-5.5 6 1.5M-6-2.5v4h4M6-2.5v4H2" />
        </g>
      </Pin>
    </g>
  );
}

function Box({ pointer }: { pointer: Pointer }) {
  if (!pointer.box.value) return null;
  const [[west, south], [east, north]] = boundsOf(pointer.box.value);
  return <rect class="play-box" x={west} y={-north} width={east - west} height={north - south} />;
}
