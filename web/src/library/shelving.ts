// TOML files that the player brings to the library, whatever their kind.

import { signal } from "@preact/signals";
import { readArmy } from "../armies/lists";
import type { LibraryFile, Shelf, TextFile } from "../protocol/generated";
import { readTextFile } from "../server/files";
import { messageOf } from "../text/words";
import { nameOfScenario } from "./fromDisk";
import { kindOf } from "./kinds";
import { addFile } from "./library";

export type Arrival = { given: string } & ({ file: LibraryFile } | { refusal: string });

/** What became of the latest files, until the player leaves the place that tells him. */
export const arrivals = signal<{ place: string; outcomes: Arrival[] } | null>(null);

// A browser may add an extension of its own to a download.
const tomlEnding = /\.toml(\.\w+)?$/i;

export const isToml = (file: File) => tomlEnding.test(file.name);

async function nameWithin(kind: Shelf, file: TextFile): Promise<unknown> {
  if (kind === "scenarios") return nameOfScenario(file);
  return kind === "armies" ? (await readArmy(file)).name : undefined;
}

async function shelved(given: File): Promise<LibraryFile> {
  const file = await readTextFile(given);
  const { text } = file;
  const kind = kindOf(text);
  const own = await nameWithin(kind, file).catch(() => undefined);
  const name = typeof own === "string" && own.trim() ? own : given.name.replace(tomlEnding, "");
  // A file with problems can be mended here, but only if it names its rules.
  return addFile(kind, { name, text, isDraft: /^\s*rules\s*=\s*["']/m.test(text) });
}

/** Adds each to the library. One that is refused does not stop the others. */
export async function shelve(files: File[]): Promise<Arrival[]> {
  const outcomes: Arrival[] = [];
  for (const given of files) {
    const outcome = await shelved(given).then(
      (file) => ({ file }),
      (error) => ({ refusal: messageOf(error) }),
    );
    outcomes.push({ given: given.name, ...outcome });
  }
  return outcomes;
}
