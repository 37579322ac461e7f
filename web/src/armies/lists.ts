// The files in which players keep their armies.

import { isOneSave } from "../backups/backups";
import type { ArmyList, FileBytes, Imported, TextFile } from "../protocol/generated";
import { importArmy } from "../server/workshop";

const systems = ["gst", "gstz"];
const catalogues = ["cat", "catz"];
const rosters = ["ros", "rosz", "json"];
const sheets = ["csv", "tsv", "txt", "xlsx", "xlsm", "ods", "html", "htm"];
const unreadWorkbooks = ["xls", "numbers"];
const selfDescribing = [...rosters, ...catalogues, ...systems, "toml"];

export const accepted = [...sheets, ...selfDescribing].map((ending) => `.${ending}`).join(",");

/** The server states the real limit. This only spares the browser a file dropped by mistake. */
const mostBytes = 32 * 1024 * 1024;

// A browser may add an extension of its own to a download.
const endsIn = (endings: string[]) => (file: File) =>
  new RegExp(`\\.(${endings.join("|")})(\\.(txt|xml|zip))?$`, "i").test(file.name);

export const isSystem = endsIn(systems);
export const isCatalogue = endsIn(catalogues);
export const isRoster = endsIn(rosters);
export const namesItsRules = endsIn(selfDescribing);

export const isArmyList = (file: File) =>
  !isOneSave(file) && endsIn([...sheets, ...unreadWorkbooks, ...selfDescribing])(file);

async function bytesOf(file: File): Promise<FileBytes> {
  if (file.size > mostBytes) throw new Error(`${file.name} is too large to be an army list`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const pieces: string[] = [];
  // A call takes only so many arguments.
  for (let at = 0; at < bytes.length; at += 8192) {
    pieces.push(String.fromCharCode(...bytes.subarray(at, at + 8192)));
  }
  return { name: file.name, bytes: btoa(pieces.join("")) };
}

/** A list's file, and those that it may draw on, such as its game system. */
export interface ListFiles {
  file: File;
  helpers: File[];
}

export type Reading = Omit<ArmyList, "name" | "bytes" | "with">;

export async function readList({ file, helpers }: ListFiles, how: Reading = {}): Promise<Imported> {
  const { ruleSet, encoding } = how;
  if (endsIn(unreadWorkbooks)(file)) {
    throw new Error("this kind of workbook is not read. Save it as .xlsx, .ods or CSV");
  }
  const own = await bytesOf(file);
  // The offline app's iconv has no Mac Roman, and every browser does.
  if (encoding === "macintosh") {
    const text = new TextDecoder(encoding).decode(await file.arrayBuffer());
    return readList({ file: new File([text], file.name), helpers }, { ...how, encoding: "" });
  }
  return importArmy({
    ...how,
    ...own,
    with: await Promise.all(helpers.map(bytesOf)),
    ruleSet: namesItsRules(file) ? undefined : ruleSet,
    encoding: encoding || undefined,
  });
}

export const readArmy = ({ name, text }: TextFile, how?: Reading) =>
  readList({ file: new File([text], name), helpers: [] }, how);
