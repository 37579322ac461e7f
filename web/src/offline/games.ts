// The stored games as a backup has them. None of this needs the engine.

import { newId } from "../app/storage";
import { filesOfGame, type GameFile, type GameFiles, isSave, savesIn } from "../backups/format";
import { type Change, readFiles, type StoredFile, writeFiles } from "./database";
import { freshVersion, joined, spliced } from "./pieces";

export async function storedGames(): Promise<GameFiles> {
  const files = await readFiles({ saves: "all" });
  return new Map(
    files
      .filter(({ name }) => filesOfGame(name).includes(name))
      .map(({ name, modified, pieces = [] }) => [name, { bytes: joined(pieces), modified }]),
  );
}

const beginsWith = (whole: Uint8Array, start: Uint8Array) =>
  start.length <= whole.length && start.every((byte, at) => byte === whole[at]);

/**
 * No move is lost. A game that is here already is replaced only if the backup has all of it and
 * more. If the two have gone different ways, the backup's is added beside it, to be seated afresh.
 */
export async function restoreGames(games: GameFiles): Promise<number> {
  const files = await readFiles({ saves: "all" });
  const here = new Map<string, StoredFile>(files.map((file) => [file.name, file]));
  const saves = new Map(
    files.flatMap(({ name, pieces = [] }) => (isSave(name) ? [[name, joined(pieces)]] : [])),
  );
  const changes: Change[] = [];
  function put(name: string, { bytes, modified }: GameFile) {
    const now = { name, version: freshVersion(), modified, pieces: spliced([], 0, bytes) };
    changes.push({ name, expected: here.get(name)?.version, now });
  }

  for (const [name, save] of savesIn(games)) {
    const ours = saves.get(name);
    if (ours && beginsWith(ours, save.bytes)) continue;
    if (!ours || beginsWith(save.bytes, ours)) {
      for (const each of filesOfGame(name)) {
        const file = games.get(each);
        if (file) put(each, file);
      }
    } else if (![...saves.values()].some((each) => beginsWith(each, save.bytes))) {
      // No earlier restore has added it, under whatever name.
      put(name.replace(/\.jsonl$/, `-${newId()}$&`), save);
    }
  }
  await writeFiles(changes);
  return changes.filter(({ name }) => isSave(name)).length;
}
