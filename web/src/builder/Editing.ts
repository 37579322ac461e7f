import { computed, signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { isSameName } from "../editor/tree";
import { isSame } from "../protocol/entries";
import type { Entry } from "../protocol/generated";
import type { Draft } from "./Draft";
import { divisionsIn, type Edit, renamingDivision } from "./edits";
import { type Checked, checkNow } from "./useCheck";

const mostSteps = 200;

interface Step {
  /** What was done, after "Undo": "removing Slingers". */
  what: string;
  before: Entry;
  newDivisions: string[];
  isTyping: boolean;
}

const builtKeys = ["name", "units", "commanders", "list"];

/** All but what the player builds, which leaves the house rules that the engine has copied in. */
const ownRulesIn = (army: Entry): Entry =>
  Object.fromEntries(Object.entries(army).filter(([key]) => !builtKeys.includes(key)));

/** A run of changes to one army, which can be undone. */
export class Editing {
  private readonly steps = signal<Step[]>([]);
  readonly lastStep = computed(() => this.steps.value.at(-1)?.what);
  /** Divisions that have been added, and that may have no members yet. A file cannot hold those. */
  private readonly newDivisions = signal<string[]>([]);
  private readonly speltOut = new WeakMap<Entry, Entry>();
  private renaming?: Promise<void>;
  private isTouched = false;

  constructor(readonly draft: Draft) {}

  get army(): Entry {
    const entry = this.draft.entry.value;
    return this.speltOut.get(entry) ?? entry;
  }

  /** A file that picks its units in short is changed in full, and is left alone until it is. */
  spellOut({ given, asked }: Checked): void {
    if (asked !== given) this.speltOut.set(given, asked);
  }

  /** Keystrokes that follow one another in one field are undone together. */
  apply(what: string, edit: Edit, isTyping = false): void {
    const before = this.army;
    const after = edit(before);
    if (isSame(before, after)) return;
    const last = this.steps.value.at(-1);
    const step = { what, before, newDivisions: this.newDivisions.value, isTyping };
    if (!(isTyping && last?.isTyping && last.what === what))
      this.steps.value = [...this.steps.value.slice(-mostSteps), step];
    this.isTouched = true;
    this.draft.change(after);
  }

  async rename(name: string): Promise<void> {
    this.renaming = name === this.draft.name.peek() ? undefined : this.draft.rename(name);
    await this.renaming;
  }

  get divisions(): string[] {
    return divisionsIn(this.army, this.newDivisions.value);
  }

  /** Gives its name. */
  addDivision(): string {
    let number = this.divisions.length + 1;
    while (this.divisions.some((name) => isSameName(name, `Division ${number}`))) number++;
    this.newDivisions.value = [...this.newDivisions.value, `Division ${number}`];
    return `Division ${number}`;
  }

  /** With no new name it is removed, and its members are left in none. */
  renameDivision(old: string, name: string): void {
    const others = this.newDivisions.value.filter((each) => !isSameName(each, old));
    this.apply(`${name ? "renaming" : "removing"} ${old}`, renamingDivision(old, name));
    this.newDivisions.value = name ? [...others, name] : others;
  }

  undo(): void {
    const step = this.steps.value.at(-1);
    if (!step) return;
    this.steps.value = this.steps.value.slice(0, -1);
    this.newDivisions.value = step.newDivisions;
    // The name is the file's, and is not undone.
    this.draft.change({ ...step.before, name: this.army.name });
  }

  /** For when another device has changed the army, since an undo would throw that away. */
  forgetSteps(): void {
    this.steps.value = [];
  }

  /** Keeps a copy of the house rules that the player has picked, so that the army stands alone. */
  takeOwnRules({ asked, check }: Checked): void {
    if (!this.isTouched || !isSame(asked, this.army)) return;
    const own = ownRulesIn(check.army);
    if (!isSame(own, ownRulesIn(asked))) this.draft.change({ ...this.army, ...own });
  }

  /**
   * For leaving the builder, which may come before the answer to the last change. It throws, once,
   * if the last name that was typed has been refused.
   */
  async settle(house: string): Promise<void> {
    const { renaming } = this;
    this.renaming = undefined;
    await renaming;
    if (!house) return;
    this.isTouched = true;
    this.takeOwnRules(await checkNow(this.army, house));
  }
}

export const BuilderContext = createContext<{ editing: Editing; checked: Checked } | null>(null);

export function useBuilder() {
  const builder = useContext(BuilderContext);
  if (!builder) throw new Error("there is no army builder around this");
  const { editing, checked } = builder;
  return { editing, checked, check: checked.check, army: editing.army };
}
