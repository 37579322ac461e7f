// The lists that are in preview, and how the files that a player brings are sorted into them.

import { signal } from "@preact/signals";
import { go } from "../app/route";
import { isBackup, isOneSave } from "../backups/backups";
import { kindOf } from "../library/kinds";
import { arrivals, isToml, shelve } from "../library/shelving";
import { isArmyList, isCatalogue, isRoster, isSystem, type ListFiles, readList } from "./lists";

/** Each is a new one, as the same file may have been mended. */
export interface Previewed extends ListFiles {
  serial: number;
}

export const previews = signal<Previewed[]>([]);
let serial = 0;

export const filesOf = ({ file, helpers }: ListFiles) => [file, ...helpers];

export function closePreview(closed: Previewed): void {
  previews.value = previews.peek().filter((each) => each !== closed);
}

/** Only their contents tell whether catalogues are lists of their own, or serve one another. */
async function listsAmong(catalogues: File[], systems: File[]): Promise<ListFiles[]> {
  const [file, ...others] = catalogues;
  if (!file) return [];
  const together = { file, helpers: [...others, ...systems] };
  if (others.length === 0) return [together];
  const names = await readList(together).then(
    ({ joined }) => joined,
    // Read apart, each says for itself what is wrong with it.
    () => catalogues.map(({ name }) => name),
  );
  if (!names) return [together];
  const isOwnList = ({ name }: File) => names.includes(name);
  const helpers = together.helpers.concat(file).filter((each) => !isOwnList(each));
  return catalogues.filter(isOwnList).map((each) => ({ file: each, helpers }));
}

/** New lists take the place of the earlier ones, unless they complete them. */
async function arranged(given: File[], earlier: File[]): Promise<ListFiles[]> {
  const isGiven = (file: File) => given.includes(file);
  const kept = earlier.filter((old) => !given.some(({ name }) => name === old.name));
  const all = [...new Set([...kept, ...given])];
  const systems = all.filter(isSystem);
  const lists = [
    ...(await listsAmong(all.filter(isCatalogue), systems)),
    ...all
      .filter((file) => !isSystem(file) && !isCatalogue(file))
      .map((file) => ({ file, helpers: isRoster(file) ? systems : [] })),
  ].filter((list) => filesOf(list).some(isGiven));
  // A game system that came first stays in sight, to wait for its catalogue.
  const idle = given.filter((file) => !lists.some((list) => filesOf(list).includes(file)));
  return [...lists, ...idle.map((file) => ({ file, helpers: [] }))];
}

export async function previewLists(files: File[]): Promise<void> {
  const found = await arranged(files, previews.peek().flatMap(filesOf));
  previews.value = found.map((list) => ({ ...list, serial: ++serial }));
}

/** Lists go to their previews, and any other TOML file into the library. */
export async function receive(files: File[], { previewsArmyFiles = true } = {}): Promise<void> {
  const isGame = (file: File) => isOneSave(file) || (isBackup(file) && !isArmyList(file));
  const lists: File[] = [];
  const others: File[] = [];
  for (const file of files.filter((each) => !isGame(each))) {
    const isArmy = async () => kindOf(await file.text().catch(() => "")) === "armies";
    const isList = !isToml(file) || (previewsArmyFiles && (await isArmy()));
    (isList ? lists : others).push(file);
  }
  const refusal = "a saved game or a backup is dropped by itself on the first page";
  const outcomes = [
    ...(await shelve(others)),
    ...files.filter(isGame).map(({ name }) => ({ given: name, refusal })),
  ];
  if (lists.length > 0) await previewLists(lists);
  const place = lists.length > 0 ? "armies" : "library";
  arrivals.value = { place, outcomes };
  go(`#/${place}`);
}
