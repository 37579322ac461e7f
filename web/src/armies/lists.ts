// The files in which players keep their armies.

import { signal } from "@preact/signals";
import { go } from "../app/route";
import type { ArmyList, Imported, TextFile } from "../protocol/generated";
import { importArmy } from "../server/workshop";

const selfDescribing = [".ros", ".rosz", ".cat", ".catz", ".gst", ".toml"];
const workbooks = [".xlsx", ".xls", ".ods", ".numbers"];
export const extensions = [".csv", ".tsv", ".txt", ...selfDescribing];

/** The server states the real limit. This only spares the browser a file dropped by mistake. */
const mostBytes = 32 * 1024 * 1024;

const endsIn = (file: File, endings: string[]) =>
  endings.some((ending) => file.name.toLowerCase().endsWith(ending));

export const isArmyList = (file: File) => endsIn(file, [...extensions, ...workbooks]);

export const namesItsRules = (file: File) => endsIn(file, selfDescribing);

/** The file in preview. Each offer is a new one, as the same file may have been mended. */
export const offered = signal<{ file: File; serial: number; encoding: string } | null>(null);
let offers = 0;

export function offerList(file: File): void {
  offered.value = { file, serial: ++offers, encoding: "" };
  go("#/armies");
}

async function base64Of(file: File): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const pieces: string[] = [];
  // A call takes only so many arguments.
  for (let at = 0; at < bytes.length; at += 8192) {
    pieces.push(String.fromCharCode(...bytes.subarray(at, at + 8192)));
  }
  return btoa(pieces.join(""));
}

type Reading = Omit<ArmyList, "name" | "bytes">;

export async function readList(file: File, how: Reading = {}): Promise<Imported> {
  const { ruleSet, encoding } = how;
  if (endsIn(file, workbooks)) {
    throw new Error("this is a workbook. Save its sheet as CSV, and drop that file here");
  }
  if (file.size > mostBytes) throw new Error(`${file.name} is too large to be an army list`);
  // The offline app's iconv has no Mac Roman, and every browser does.
  if (encoding === "macintosh") {
    const text = new TextDecoder(encoding).decode(await file.arrayBuffer());
    return readList(new File([text], file.name), { ...how, encoding: undefined });
  }
  return importArmy({
    ...how,
    name: file.name,
    bytes: await base64Of(file),
    ruleSet: namesItsRules(file) ? undefined : ruleSet,
    encoding: encoding || undefined,
  });
}

export const readArmy = ({ name, text }: TextFile, how?: Reading) =>
  readList(new File([text], name), how);
