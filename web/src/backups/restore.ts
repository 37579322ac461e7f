import { edition } from "#edition";
import { forget } from "../app/storage";
import { counted } from "../text/words";
import { mostMegabytes, unpackBackup } from "./format";
import { isWork, restoreKept } from "./kept";

const ifAny = (count: number, one: string, many?: string) =>
  count === 0 ? [] : counted(count, one, many);

/** Adds what a backup has and this device lacks, and says what that was. */
export async function restoreBackup(file: File): Promise<string> {
  if (file.size > mostMegabytes * 2 ** 20)
    throw new Error(`${file.name} is over the limit of ${mostMegabytes} MB`);
  const backup = unpackBackup(file.name, new Uint8Array(await file.arrayBuffer()));
  const { added, passedOver } = restoreKept(backup.kept);
  const games = await edition.restoreGames(backup.games).catch((error) => {
    added.forEach(forget);
    throw error;
  });

  const addedUnder = (start: string) => added.filter((key) => key.startsWith(start)).length;
  const things = [
    ifAny(games, "game"),
    ifAny(addedUnder("army."), "army", "armies"),
    ifAny(addedUnder("draft."), "scenario"),
    ifAny(addedUnder("house."), "set of house rules", "sets of house rules"),
  ].flat();
  const outcome =
    games > 0 || added.some(isWork)
      ? `Restored ${new Intl.ListFormat("en-GB").format(things)}.`
      : "There was nothing to add.";
  if (passedOver.length === 0) return outcome;
  return (
    `${outcome} The backup has other house rules than yours, which stay as they are. ` +
    "To take the backup’s, clear your own and restore it again."
  );
}
