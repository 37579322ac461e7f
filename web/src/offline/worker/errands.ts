import type { FromEngine, Progress } from "../messages";
import type { Errand } from "./engine";

interface Running {
  queue: number;
  errand: Errand;
  games: number;
}

/** The engine's errands. Those of each queue go out to the page one at a time, in order. */
export class Errands {
  private waiting: { queue: number; errand: Errand }[] = [];
  private readonly running = new Map<number, Running>();
  private nextId = 1;

  constructor(private readonly post: (message: FromEngine) => void) {}

  add(queue: number, errand: Errand): void {
    this.waiting.push({ queue, errand });
  }

  take(id: number, report: Progress): void {
    const running = this.running.get(id);
    if (!running) return;
    if (report.type === "played") {
      running.games = report.games;
      return;
    }
    this.running.delete(id);
    running.errand.finish(report.answer);
    running.errand.delete();
  }

  /** Begins those whose turn has come, tells the engine how each is doing, and passes on a stop. */
  attend(): void {
    this.waiting = this.waiting.filter(({ queue, errand }) => {
      if ([...this.running.values()].some((each) => each.queue === queue)) return true;
      if (errand.begin()) this.send({ queue, errand, games: 0 });
      else errand.delete();
      return false;
    });
    for (const [id, { errand, games }] of this.running) {
      if (!errand.watch(games)) this.post({ type: "stop", id });
    }
  }

  private send(running: Running): void {
    const id = this.nextId++;
    this.running.set(id, running);
    this.post({ type: "errand", id, brief: running.errand.brief() });
  }
}
