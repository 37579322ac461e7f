// The host's library, as the pages know it. A page holds a file's name and never a copy of it.

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Library, LibraryFile, NewFile, Revision, Shelf } from "../protocol/generated";
import { call, fetchDocument } from "../server/call";
import { hostKey } from "../server/hostKey";

export interface FileRef {
  kind: Shelf;
  name: string;
}

/** Another device's changes show within this many milliseconds. */
const pollPause = 4000;

/** Null until it has been fetched. */
export const library = signal<Library | null>(null);
const failure = signal<Error | null>(null);
let fetches = 0;
let latestAnswered = 0;

const about = ({ kind, name }: FileRef) => ({
  key: hostKey.value,
  words: [kind, name] as [string, string],
});

/** It never throws. An answer that is overtaken is dropped, since it may miss a change. */
export async function refreshLibrary(): Promise<void> {
  if (!hostKey.value) return;
  const serial = ++fetches;
  try {
    const latest = await call("GET /api/library", { key: hostKey.value });
    if (serial < latestAnswered) return;
    latestAnswered = serial;
    if (JSON.stringify(latest) !== JSON.stringify(library.peek())) library.value = latest;
    failure.value = null;
  } catch (error) {
    if (serial === fetches && error instanceof Error) failure.value = error;
  }
}

let watchers = 0;
let poll: number | undefined;
const refreshIfSeen = () => document.hidden || refreshLibrary();

function watch(): () => void {
  if (watchers++ === 0) {
    refreshLibrary();
    poll = window.setInterval(refreshIfSeen, pollPause);
    document.addEventListener("visibilitychange", refreshIfSeen);
  }
  return () => {
    if (--watchers > 0) return;
    clearInterval(poll);
    document.removeEventListener("visibilitychange", refreshIfSeen);
  };
}

/** Keeps `library` up to date while the component is shown. A guest's stays null. */
export function useLibrary() {
  useEffect(watch, [hostKey.value]);
  return { library: library.value, error: failure.value };
}

/** Those for a rule set include any house rules that name none. */
export const filesOn = (kind: Shelf, ruleSet?: string): LibraryFile[] =>
  (library.value?.files ?? []).filter(
    (file) =>
      file.kind === kind &&
      (!ruleSet || file.ruleSet === ruleSet || (kind === "house-rules" && !file.ruleSet)),
  );

export const fileAt = ({ kind, name }: FileRef) => filesOn(kind).find((file) => file.name === name);

/** The file that has this name, or else the one that had it until it was renamed. */
export const fileNow = (ref: FileRef) =>
  fileAt(ref) ?? filesOn(ref.kind).find(({ formerly }) => formerly?.includes(ref.name));

export const latestFirst = (files: LibraryFile[]) =>
  [...files].sort((one, other) => other.modified - one.modified);

/** The first of "Name", "Name (2)" and so on that no file of this kind has. */
export function freeName(kind: Shelf, stem: string): string {
  let name = stem;
  for (let number = 2; fileAt({ kind, name }); ++number) name = `${stem} (${number})`;
  return name;
}

/** By the time that a change is done, `library` shows it. */
async function shown<T>(change: Promise<T>): Promise<T> {
  const outcome = await change;
  await refreshLibrary();
  return outcome;
}

export const addFile = (kind: Shelf, body: NewFile) =>
  shown(call("POST /api/library/*", { key: hostKey.value, words: [kind], body }));

export const reviseFile = (file: FileRef, body: Revision) =>
  shown(call("PUT /api/library/*/*/draft", { ...about(file), body }));

/** What it said before goes to the bin. */
export const replaceFile = (file: FileRef, text: string) =>
  shown(call("PUT /api/library/*/*", { ...about(file), body: text }));

export const renameFile = (file: FileRef, name: string) =>
  shown(call("POST /api/library/*/*/name", { ...about(file), body: { name } }));

export const copyFile = (file: FileRef) => shown(call("POST /api/library/*/*/copies", about(file)));

export const deleteFile = (file: FileRef) => shown(call("DELETE /api/library/*/*", about(file)));

export const restoreFile = (id: string) =>
  shown(call("POST /api/bin/*/restore", { key: hostKey.value, words: [id] }));

export const purgeFile = (id: string) =>
  shown(call("DELETE /api/bin/*", { key: hostKey.value, words: [id] }));

export const fetchEntry = (file: FileRef) => call("GET /api/library/*/*/draft", about(file));

export const fetchBytes = (file: FileRef) => fetchDocument("GET /api/library/*/*", about(file));
