import { GameBar } from "../components/GameBar";
import type { Game } from "../server/game";

export function UmpireScreen({ game }: { game: Game }) {
  return <GameBar game={game} />;
}
