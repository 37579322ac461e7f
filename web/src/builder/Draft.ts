import type { ReadonlySignal } from "@preact/signals";
import type { Entry } from "../protocol/generated";

/** An army that is being built, wherever it is kept. Each change is saved at once. */
export interface Draft {
  readonly name: ReadonlySignal<string>;
  readonly entry: ReadonlySignal<Entry>;
  change(entry: Entry): void;
  /** Throws if the name cannot be had. */
  rename(name: string): Promise<void>;
}
