import type { Asked, Edition } from "../app/edition";
import { type GameFiles, savesIn } from "../backups/format";
import { messageOf } from "../text/words";
import { deleteGame, uploadGame } from "./api";
import { browser } from "./browser";

function fetchFromServer({ method, path, key, body, signal }: Asked): Promise<Response> {
  const headers = new Headers({ "Astragal-Browser": browser });
  if (key) headers.set("Authorization", `Bearer ${key}`);
  if (body !== undefined) headers.set("Content-Type", "application/json");
  return fetch(path, { method, headers, body, signal });
}

/** All or none. */
async function restoreGames(games: GameFiles): Promise<number> {
  const added: string[] = [];
  for (const [name, { bytes }] of savesIn(games)) {
    try {
      added.push((await uploadGame(new TextDecoder().decode(bytes))).id);
    } catch (error) {
      await Promise.allSettled(added.map(deleteGame));
      throw new Error(`Nothing was restored, because of ${name}: ${messageOf(error)}`);
    }
  }
  return added.length;
}

export const edition: Edition = {
  hasServer: true,
  fetch: fetchFromServer,
  openSocket(token) {
    const address = `${location.origin.replace(/^http/, "ws")}/api/table/socket`;
    return new WebSocket(address, ["astragal", token, `page.${browser}`]);
  },
  restoreGames,
};
