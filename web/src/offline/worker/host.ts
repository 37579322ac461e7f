import type { Database } from "../database";
import { type FromEngine, failure, type Request, type ToEngine } from "../messages";
import type { Channel, Engine, Module } from "./engine";
import { Errands } from "./errands";
import { Files } from "./files";

const idleGameMilliseconds = 60_000;

type Said = Extract<FromEngine, { type: "answer" | "message" | "close" }>;

/**
 * Does for the engine what the server does. It works in turns, each of one message or one job, and
 * the page hears what the engine said in a turn only once what it wrote in that turn is stored.
 */
export class Host {
  private readonly files: Files;
  private readonly errands: Errands;
  private readonly engine: Engine;
  private readonly channels = new Map<number, Channel>();
  private held: Said[] = [];
  private turns: Promise<unknown> = Promise.resolve();
  private nextJob: ReturnType<typeof setTimeout> | undefined;

  constructor(
    module: Module,
    database: Database,
    private readonly post: (message: FromEngine) => void,
  ) {
    this.files = new Files(database);
    this.errands = new Errands(post);
    this.engine = new module.Engine(this.files, (queue, errand) => this.errands.add(queue, errand));
    this.receive({ type: "refresh" });
    setInterval(() => this.inTurn(() => this.engine.unloadIdleGames()), idleGameMilliseconds);
  }

  receive(message: ToEngine): void {
    this.inTurn(() => this.obey(message)).then(() => this.work());
  }

  private async obey(message: ToEngine): Promise<void> {
    switch (message.type) {
      case "request":
        return this.handle(message.id, message.request);
      case "open":
        return this.open(message.id, message.token, message.browser);
      case "message":
        return this.channels.get(message.id)?.receive(message.text);
      case "close":
        return this.close(message.id);
      case "report":
        return this.errands.take(message.id, message.report);
      case "refresh":
        // Odds and rules need no storage. A request that does will say what is wrong.
        return this.refresh([]).catch(() => {});
    }
  }

  private async handle(id: number, request: Request): Promise<void> {
    const isAboutFiles = /^\/api\/(games$|library|bin|offers|backup|browser-records)/.test(
      request.path,
    );
    const isAboutStudies = request.path.startsWith("/api/stud");
    try {
      // News of another tab's writes may still be on its way.
      if (isAboutFiles) await this.refresh([]);
      // A study can run where storage is blocked.
      if (isAboutStudies) await this.refresh([]).catch(() => {});
      // A backup's body is large, and has no bearing on this.
      const body = isAboutStudies ? request.body : "";
      await this.fetch(() => this.engine.filesFor({ ...request, body }));
    } catch (error) {
      const answer = failure(
        500,
        `This browser will not open what it has stored. It says: ${error}`,
      );
      return this.post({ type: "answer", id, answer });
    }
    this.engine.handle(request, (answer) => this.held.push({ type: "answer", id, answer }));
    // Its jobs run in this turn, since by the next another tab's write may have displaced its files.
    if (isAboutFiles || isAboutStudies) while (this.engine.work());
  }

  private async open(id: number, token: string, browser: string): Promise<void> {
    const listener = {
      send: (text: string) => this.held.push({ type: "message", id, text }),
      close: () => this.held.push({ type: "close", id }),
    };
    const channel = await this.fetch(() => [this.engine.saveForLink(token) ?? ""]).then(
      () => this.engine.connect(token, browser, listener),
      () => null,
    );
    if (channel) this.channels.set(id, channel);
    else listener.close();
  }

  private close(id: number): void {
    const channel = this.channels.get(id);
    this.channels.delete(id);
    channel?.close();
    channel?.delete();
  }

  /** Asks again after each fetch, which may bring news of more files. */
  private async fetch(wanted: () => string[]): Promise<void> {
    for (let names = wanted(); names.some((name) => this.files.mustFetch(name)); names = wanted())
      await this.refresh(names);
  }

  private async refresh(wanted: string[]): Promise<void> {
    const changed = await this.files.refresh(wanted);
    if (changed.length > 0) this.dropGamesOf(changed, "");
  }

  /** Their pages connect again by themselves, to what is stored. */
  private dropGamesOf(names: string[], why: string): void {
    this.engine.noticeChanges(names, why);
    this.engine.settle();
  }

  /** Runs the engine's jobs, and lets messages in between one and the next. */
  private work(): void {
    this.inTurn(() => {
      clearTimeout(this.nextJob);
      if (this.engine.work()) this.nextJob = setTimeout(() => this.work());
    });
  }

  private inTurn(act: () => void | Promise<void>): Promise<unknown> {
    this.turns = this.turns.then(act).then(() => this.endTurn());
    return this.turns;
  }

  private async endTurn(): Promise<void> {
    this.engine.settle();
    const written = this.files.written();
    if (written.length > 0) await this.files.commit().catch((why) => this.takeBack(written, why));
    for (const said of this.held.splice(0)) this.post(said);
    this.errands.attend();
  }

  /** The writes of this turn are lost, so nothing that was said in it can stand. */
  private async takeBack(written: string[], error: Error): Promise<void> {
    const unsaid = this.held.splice(0);
    const isConflict = error.name === "Conflict";
    this.dropGamesOf(written, isConflict ? "" : error.message);
    if (isConflict) await this.refresh([]);
    const answer = failure(isConflict ? 409 : 507, error.message);
    for (const { type, id } of unsaid)
      this.held.push(type === "answer" ? { type, id, answer } : { type: "close", id });
  }
}
