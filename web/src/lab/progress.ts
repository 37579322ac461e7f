import type { StudySummary } from "../protocol/generated";
import { counted } from "../text/words";

export const isOver = ({ state }: StudySummary) => state !== "waiting" && state !== "running";

const figure = new Intl.NumberFormat("en-GB").format;

export function progressOf({ state, played, planned }: StudySummary): string {
  if (state === "waiting") return "Waiting for another study to finish";
  if (state === "running") return `${figure(played)} of ${figure(planned)} games played`;
  if (state === "failed") return "Failed";
  const games = `${figure(played)} ${played === 1 ? "game" : "games"}`;
  return state === "stopped" ? `Stopped after ${games}` : games;
}

/** Rounded hard, so that it does not change with every game. */
export function timeLeft(seconds: number): string {
  if (seconds < 5) return "a few seconds left";
  if (seconds < 55) return `about ${5 * Math.round(seconds / 5)} seconds left`;
  const minutes = Math.round(seconds / 60);
  const time = minutes < 90 ? counted(minutes, "minute") : `${Math.round(minutes / 60)} hours`;
  return `about ${time} left`;
}
