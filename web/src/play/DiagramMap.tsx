import { useLayoutEffect, useMemo } from "preact/hooks";
import { Battlefield } from "../map/Battlefield";
import { svgPoints } from "../map/geometry";
import { Tolls } from "../map/Happenings";
import { Arrow, between, Halos } from "../map/Marks";
import { OrderArrows } from "../map/OrderArrows";
import { AreaPointer } from "./areaPointer";
import type { Commander } from "./commander";
import { KeysTool } from "./KeysHelp";
import { Latest } from "./Latest";

/** The map of a game in which units stand in areas, and nothing is measured. */
export function DiagramMap({ commander, onKeys }: { commander: Commander; onKeys: () => void }) {
  const { game } = commander;
  const pointer = useMemo(() => new AreaPointer(commander), [commander]);
  const isPointing = commander.hovered.value || commander.planner.plan.value?.hold === "hovered";
  // A map with too little room for the whole diagram keeps the units in hand in view.
  useLayoutEffect(() => {
    const about = commander.prompt.value?.about ?? [];
    commander.reveal([...about, ...commander.selection.handles.value]);
  }, [String(commander.camera.size.value)]);
  return (
    <Battlefield
      table={game.table}
      camera={commander.camera}
      units={commander.placed.value}
      selected={commander.selection.handles.value}
      ready={commander.ready.value}
      marks={game.marks.value}
      isNight={false}
      isDeploying={false}
      gestures={pointer}
      cursor={isPointing ? "pointer" : undefined}
      under={<Goals commander={commander} />}
      over={<Over commander={commander} />}
      tools={<KeysTool onPress={onKeys} />}
    >
      <Latest commander={commander} />
    </Battlefield>
  );
}

/** The areas to which the selected unit can be sent. */
function Goals({ commander: { game, selection, planner } }: { commander: Commander }) {
  const aimed = planner.plan.value?.intent.order.area;
  return (
    <g>
      {game.table.terrain.areas.map(
        ({ outline }, index) =>
          selection.journeys.some(({ area }) => area === index) && (
            <polygon
              key={index}
              class={`map-goal ${index === aimed ? "aimed" : ""}`}
              points={svgPoints(outline)}
            />
          ),
      )}
    </g>
  );
}

function Over({ commander }: { commander: Commander }) {
  const { selection, planner, hovered, prompt } = commander;
  const plan = planner.plan.value;
  const marks = plan?.preview?.marks.filter(({ isPast }) => !isPast) ?? [];
  const [unit] = selection.placed.value;
  const [target] = commander.named([plan?.intent.target ?? ""]);
  return (
    <>
      <Halos kind="hovered" units={commander.named([hovered.value ?? ""])} />
      {prompt.value?.gamble && (
        <Halos kind="concerned" units={commander.named(prompt.value.about)} />
      )}
      <Halos kind="target" units={prompt.value ? selection.targets : []} />
      {!plan && <Tolls scene={commander.director.scene.value} />}
      {/* The last answer to a charge leads to more than it has any part in. */}
      {!prompt.value?.about.length && <OrderArrows marks={marks} units={commander.placed.value} />}
      {unit && target && plan?.preview?.refusal && (
        <Arrow {...between(unit.piece, target.piece)} side={unit.side} kind="refused" />
      )}
    </>
  );
}
