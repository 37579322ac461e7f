import { go } from "../app/route";
import type { Entry } from "../protocol/generated";
import { beginDraft } from "./draft";

/** Makes a scenario a new draft, and goes to it. `notes` are shown above it. */
export function openInEditor(scenario: Entry, notes: string[] = []): void {
  go(`#/editor/${beginDraft(scenario, notes).id}`);
}
