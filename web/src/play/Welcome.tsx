import { useState } from "preact/hooks";
import { Briefing } from "../components/Briefing";
import { Dialog } from "../components/Dialog";
import { awaitingFriend } from "../components/InviteDialog";
import { SideMark } from "../components/SideMark";
import type { Game } from "../server/game";
import { hasFingers } from "./words";

/** The briefing and the first things to know, once, as a game begins. */
export function Welcome({ game }: { game: Game }) {
  const { table } = game;
  const key = `astragal.briefed.${table.id}`;
  const [isDue, setDue] = useState(() => {
    const { turn, over } = game.progress.peek();
    return turn <= 1 && !over && table.role !== "spectator" && !sessionStorage.getItem(key);
  });
  if (!isDue || awaitingFriend.value === table.id) return null;

  function close() {
    sessionStorage.setItem(key, "yes");
    setDue(false);
  }
  const side = table.role === "second" ? 1 : 0;
  return (
    <Dialog title={table.title} onClose={close}>
      <Briefing text={table.briefing} />
      <ul class="play-welcome">
        <li>
          {table.role === "both" ? "The first side is" : "You play"} <SideMark side={side} />{" "}
          <b>{table.sides[side]}</b>
          {table.isEncirclement ? "." : ", on the near side of the map."}
        </li>
        <li>
          The gauges above the map show how near each side is to defeat. You have {table.turnLimit}{" "}
          turns to fill the enemy’s, and must guard your own.
        </li>
        <li>
          {!table.isMeasured
            ? `${hasFingers() ? "Tap" : "Click"} a unit, and then its target or an area. The orders of both sides are carried out together.`
            : hasFingers()
              ? "Tap a unit to give it orders. Drag to pan, and pinch to zoom."
              : "Click a unit to give it orders. Drag the ground to pan, and scroll to zoom."}
        </li>
        <li>
          If in doubt, press <b>Hint</b>.{" "}
          {table.isMeasured ? (
            <>
              <b>Undo</b> goes back as far as the last roll.
            </>
          ) : (
            "To change an order, give the unit another."
          )}
        </li>
        {table.mode === "master" && (
          <li>
            As game master you can <b>Edit</b> any unit, and allow a risk above its cap.
          </li>
        )}
      </ul>
      <button type="button" class="button primary" autofocus onClick={close}>
        Take the field
      </button>
    </Dialog>
  );
}
