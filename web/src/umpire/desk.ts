import { computed, signal } from "@preact/signals";
import { isUmpires, type Values } from "../components/parameters";
import { holdingKeys } from "../components/typing";
import type { Act, Handle, Step, Task } from "../protocol/generated";
import type { Game } from "../server/game";
import { messageOf } from "../text/words";
import { interpret, type Meaning, readLine, wordFor, writeLine } from "./line";

interface Draft {
  text: string;
  /** What was ticked in a form, and for which task and units. */
  ticked?: { subject: string; values: Values };
}

/** A command that would pass over what is owed, and waits for the umpire to say that he means it. */
export interface Doubt {
  command: string;
  dues: string[];
  /** It lapses if the game moves on. */
  revision: string;
}

/** Whether there is anything to read or fill in before it is done. */
export const needsForm = ({ parameters, caution, passesOver }: Task) =>
  !parameters.every(isUmpires) || (caution !== null && passesOver.length === 0);

export const commandFor = (task: Task, units: readonly Handle[], values: Values) =>
  [task.verb, ...units, ...Object.entries(values).map(wordFor)].join(" ");

/** The command that the umpire is putting together. */
export class Desk {
  readonly draft = signal<Draft>({ text: "" });
  readonly line = computed(() =>
    readLine(this.draft.value.text, [...this.game.units.value.values()]),
  );
  private readonly raised = signal<Doubt | null>(null);
  readonly doubt = computed(() =>
    this.raised.value?.revision === this.game.status.value.revision ? this.raised.value : null,
  );
  /** Where the game stood when the draft was sent. It is kept, in case he goes back to it. */
  private sent?: { after: Step | null };

  constructor(readonly game: Game) {}

  type(text: string): void {
    this.game.error.value = null;
    this.draft.value = text.trim() ? { ...this.draft.value, text } : { text };
  }

  choose(units: readonly Handle[], verb?: string): void {
    this.type(writeLine(units, verb));
  }

  /** A third unit takes the place of the one on its own side. */
  toggle(handle: Handle): void {
    const { units } = this.line.value;
    const sideOf = (each?: Handle) => this.game.units.value.get(each ?? "")?.side;
    if (units.includes(handle)) this.choose(units.filter((each) => each !== handle));
    else if (units.length < 2) this.choose([...units, handle]);
    else if (sideOf(handle) === sideOf(units[0]) && sideOf(handle) !== sideOf(units[1]))
      this.choose([handle, ...units.slice(1)]);
    else this.choose([...units.slice(0, 1), handle]);
  }

  /** The values include those that were typed, so those words can go. */
  tick(task: Task, values: Values): void {
    const text = writeLine(this.line.value.units, task.verb);
    this.game.error.value = null;
    this.draft.value = { text, ticked: { subject: text, values } };
  }

  /** A task that asks only for the umpire's modifier has no form, unless he has opened it. */
  showsForm(task: Task): boolean {
    return needsForm(task) || this.draft.value.ticked?.subject === writeLine([], task.verb);
  }

  meaning(tasks: readonly Task[]): Meaning {
    const { ticked } = this.draft.value;
    const line = this.line.value;
    return interpret(line, tasks, ({ verb }) =>
      ticked?.subject === writeLine(line.units, verb) ? ticked.values : {},
    );
  }

  submit(): void {
    if (this.sent || this.draft.value.text.trim() === "") return;
    holdingKeys(this.send());
  }

  stay(): void {
    this.raised.value = null;
  }

  goOn({ command }: Doubt): void {
    this.stay();
    holdingKeys(this.game.act({ type: "command", command }));
  }

  /** To be called when no dice are wanted. With no new step, he went back to the form. */
  settle(): void {
    if (this.sent && this.sent.after !== this.game.lastStep.peek()) this.draft.value = { text: "" };
    this.sent = undefined;
  }

  private async send(): Promise<boolean> {
    const { game } = this;
    this.sent = { after: game.lastStep.value };
    try {
      const act = await this.intended();
      if (act && (await game.act(act))) return true;
    } catch (error) {
      game.error.value = messageOf(error);
    }
    this.sent = undefined;
    return false;
  }

  /** Null if he must be asked first. What he has typed ahead is then dropped, and answers nothing. */
  private async intended(): Promise<Act | null> {
    const text = this.draft.value.text.trim();
    if (/^u(ndo)?$/i.test(text)) return { type: "undo" };
    if (/^d(ue)?$/i.test(text)) {
      const due = this.game.status.value.prompt?.dues.find(({ verb }) => verb);
      if (!due) throw new Error("Nothing is due");
      this.choose(due.units, due.verb);
    }
    // Asked afresh, since Enter may come before the tasks for these units are on the screen.
    const { units } = this.line.value;
    const { task, values, problem } = this.meaning(await this.game.ask("tasks", { units }));
    if (task?.refusal || problem) throw new Error(task?.refusal ?? problem);
    if (!task) throw new Error("Pick a second unit, or say what this one does");
    const command = commandFor(task, units, values);
    if (task.passesOver.length === 0) return { type: "command", command };
    this.type("");
    this.raised.value = {
      command,
      dues: task.passesOver,
      revision: this.game.status.value.revision,
    };
    return null;
  }
}
