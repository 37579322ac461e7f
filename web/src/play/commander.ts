import { batch, computed, effect, signal, untracked } from "@preact/signals";
import type { Camera } from "../map/camera";
import { cornersOf, isPlaced, nearestFirst, type Placed } from "../map/geometry";
import { isTroops, isWork, stackOf } from "../map/pieces";
import type { Act, Handle, Order, Prompt } from "../protocol/generated";
import type { Game } from "../server/game";
import { Adviser } from "./adviser";
import { Amendment } from "./amendment";
import { hasStandingOrders, isEnding } from "./answers";
import { Director, type Tempo } from "./director";
import { familyOf } from "./families";
import { type Intent, isArmed } from "./intent";
import { fellowsOf } from "./line";
import { type Plan, Planner } from "./planner";
import { Selection } from "./selection";
import { suggestedIntent } from "./suggestion";
import { hasFingers } from "./words";

/** What a player can do at the table, whether by mouse, finger, key or button. */
export class Commander {
  readonly selection: Selection;
  readonly planner: Planner;
  readonly director: Director;
  readonly adviser: Adviser;
  readonly hovered = signal<Handle | null>(null);
  /** Taps add to the selection, and a drag on open ground draws a box. */
  readonly isGathering = signal(false);
  readonly amendment: Amendment;
  /** Escape ends a drag, though the button is still down. */
  isDragging = false;

  readonly units = computed(() => [...this.game.units.value.values()]);
  readonly placed = computed(() => this.units.value.filter(isPlaced));
  readonly prompt = computed(() =>
    this.game.isAnimating.value ? null : this.game.status.value.prompt,
  );
  /** Those that can still deploy, move or attack. Others may have lesser orders left. */
  readonly ready = computed(() => {
    const prompt = this.prompt.value;
    // Where orders stand or are written, only the idle are listed, and each of them is in want of one.
    const areAllIdle = hasStandingOrders(prompt) || !this.game.table.isMeasured;
    const options = prompt?.ready.filter(({ isMain }) => isMain || areAllIdle);
    return this.named(options?.map(({ unit }) => unit)).filter(isTroops);
  });

  /** It changes with the phase and the side to act, and a selection does not outlive it. */
  private readonly moment = computed(() => {
    const progress = this.game.progress.value;
    return `${progress.turn} ${progress.phase} ${this.game.status.value.side}`;
  });
  private readonly revision = computed(() => this.game.status.value.revision);
  private isActing = false;
  private queue: Promise<unknown> = Promise.resolve();
  private queued = 0;

  constructor(
    readonly game: Game,
    readonly camera: Camera,
  ) {
    this.selection = new Selection(game);
    this.amendment = new Amendment(game, (act) => this.send(act));
    this.planner = new Planner(game);
    this.adviser = new Adviser(game);
    this.director = new Director(game, camera);
  }

  /** Keeps the selection and plan in step with the game. Returns how to stop. */
  follow(): () => void {
    let last = this.moment.peek();
    let lastDecision = -1;
    this.amendment.resume();
    const stopDirecting = this.director.follow();
    const stop = effect(() => {
      const moment = this.moment.value;
      if (!this.revision.value || !this.game.isConnected.value) return;
      untracked(() => {
        // An order in the making outlives the other side's saying that it is done.
        if (moment === last && lastDecision === this.game.decision.value) return;
        lastDecision = this.game.decision.value;
        const { prompt } = this.game.status.value;
        const about = prompt?.about ?? [];
        const isKept = moment === last && about.length === 0;
        if (moment !== last) this.amendment.forget();
        last = moment;
        this.amendment.unit.value = null;
        const asked = this.game.table.isMeasured || prompt?.gamble ? [] : about.slice(0, 1);
        this.startAfresh(isKept ? this.selection.placed.value.map(({ handle }) => handle) : asked);
        this.reveal(about);
      });
    });
    const restoreMove = () => this.amendment.close();
    addEventListener("pagehide", restoreMove);
    return () => {
      removeEventListener("pagehide", restoreMove);
      stop();
      stopDirecting();
    };
  }

  /** Keys may come faster than the server answers. None is carried into another phase. */
  enqueue(action: () => unknown) {
    const moment = this.moment.peek();
    this.queued++;
    this.queue = this.queue
      .then(() => this.selection.loaded)
      .then(() => moment === this.moment.peek() && action())
      .finally(() => this.queued--);
    return this.queue;
  }

  /** Whether it is too soon to know what the selection can do. */
  get isBusy(): boolean {
    return this.queued > 0 || this.selection.orders.value === null;
  }

  named(handles: Handle[] = []): Placed[] {
    return this.placed.value.filter(({ handle }) => handles.includes(handle));
  }

  reveal(handles: Handle[]) {
    this.camera.reveal(this.named(handles).flatMap(({ piece }) => cornersOf(piece)));
  }

  select(handles: Handle[]) {
    this.amendment.close();
    this.startAfresh(handles);
  }

  /** Selects units that may be off the screen. */
  seek(handles: Handle[]) {
    this.select(handles);
    this.reveal(handles);
  }

  /** A group is all of one side, so an enemy starts a new one. */
  toggle({ handle, side }: Pick<Placed, "handle" | "side">) {
    const friends = this.selection.units.value.filter((unit) => unit.side === side);
    const others = friends.map((unit) => unit.handle).filter((each) => each !== handle);
    this.select(this.selection.has(handle) ? others : [...others, handle]);
  }

  selectReady(division?: string) {
    const units = this.ready.value.filter((unit) => !division || unit.division === division);
    return this.selectGroup(units);
  }

  /** Leaves out those that would hold the rest back, such as a unit that has moved. */
  async selectGroup(units: Placed[]) {
    const { selection, game } = this;
    const handles = units.map(({ handle }) => handle);
    this.seek(handles);
    await selection.loaded;
    const order = selection.moveOrder;
    if (handles.length < 2 || !order?.refusal) return;
    const able: Handle[] = [];
    for (const handle of handles) {
      const alone = await game
        .ask("preview", { command: `${order.verb} ${handle}` })
        .catch(() => null);
      if (alone?.command) able.push(handle);
    }
    if (able.length > 0 && selection.handles.value === handles) this.select(able);
  }

  /** The line or division of a unit, as far as it is ready. */
  selectFellows(unit: Placed) {
    const fellows = fellowsOf(unit, this.ready.value);
    return this.selectGroup(fellows.length > 0 ? fellows : [unit]);
  }

  selectNext(direction: 1 | -1) {
    const able = this.named(this.prompt.value?.ready.map(({ unit }) => unit));
    const among = [this.ready.value, able].find((units) => units.length > 0) ?? this.placed.value;
    const next = this.after(this.selection.handles.value.at(-1), among, direction);
    if (next) this.seek([next.handle]);
  }

  selectNextWork(direction: 1 | -1) {
    const next = this.after(
      this.selection.handles.value.at(-1),
      this.placed.value.filter(isWork),
      direction,
    );
    if (next) this.seek([next.handle]);
  }

  /** Goes round a carrier and all who are on it. */
  selectShipmate() {
    const placed = this.placed.value;
    const [unit] = this.selection.placed.value;
    const footing = unit && stackOf(unit, placed).at(-1);
    const mates = placed.filter((each) => stackOf(each, placed).at(-1) === footing);
    const next = this.after(unit?.handle, mates, 1);
    if (next) this.seek([next.handle]);
  }

  aimAtNext(direction: 1 | -1) {
    const last = this.planner.plan.value?.intent.target;
    const { targets, chosen, placed } = this.selection;
    // An order that can go to any piece would take many presses in the roster's order.
    const [from] = chosen.value?.takesFriends ? placed.value : [];
    const target = this.after(last, targets, direction, from && nearestFirst(targets, from));
    const order = target && this.selection.orderAgainst(target);
    if (!target || !order) return;
    this.planner.propose({ order, target: target.handle }, "pinned");
    this.reveal([...this.selection.handles.value, target.handle]);
  }

  /** What an order's button does. */
  async choose(order: Order) {
    const { selection, planner } = this;
    const [target, ...others] = order.targets;
    const isChosen = selection.chosen.value === order;
    selection.chosen.value = null;
    const family = familyOf(order, selection.orders.value);
    if (family.length > 0) return this.offerNext(family);
    if (order.refusal) return planner.propose({ order }, "pinned");
    if (isArmed(order)) {
      const stance = planner.plan.value?.intent.stance;
      planner.clear();
      if (isChosen) return;
      selection.chosen.value = order;
      if (order.needs === "place" && stance) planner.propose({ order, stance }, "pinned");
      else if (target && others.length === 0) planner.propose({ order, target }, "pinned");
      return;
    }
    planner.propose(firstIntent(order), "pinned");
    if (!order.number) await this.release();
  }

  /** Gives an order that Undo can take back. One with dice waits to be confirmed. */
  async release() {
    this.isDragging = false;
    this.planner.pin();
    const plan = await this.planner.answered();
    // A finger cannot hover, so it has not yet seen what a written order would cost.
    const isUnseen = !this.game.table.isMeasured && hasFingers() && plan?.preview?.forecasts.length;
    if (plan?.preview?.moved && !isUnseen) await this.give(plan);
  }

  async confirm() {
    this.planner.pin();
    const plan = await this.planner.answered();
    if (plan) await this.give(plan);
  }

  /** A move that was being adjusted stays as it was. */
  dropPlan() {
    this.isDragging = false;
    this.planner.clear();
    this.amendment.close();
  }

  /** Steps back by one: the plan, then the chosen order, then the selection. */
  cancel(): boolean {
    const { planner, selection } = this;
    const isPlanning = (planner.plan.value?.hold ?? "hovered") !== "hovered";
    if (isPlanning || this.isDragging || this.amendment.isOpen) this.dropPlan();
    else if (selection.chosen.value) selection.chosen.value = null;
    else if (selection.handles.value.length > 0) this.select([]);
    else return false;
    return true;
  }

  async hint() {
    await this.amendment.close();
    const decision = this.game.decision.value;
    const advice = await this.adviser.ask();
    // A hint takes a while, and must not snatch a unit that is being dragged by then.
    if (!advice?.command || this.planner.plan.value?.hold === "dragged") return;
    const named = this.named(advice.units);
    const { side } = this.game.status.value;
    this.select(advice.units.filter((each) => this.game.units.value.get(each)?.side === side));
    await this.selection.loaded;
    if (decision !== this.game.decision.value) return;
    const orders = this.selection.orders.value ?? [];
    const intent = suggestedIntent(advice.command, this.prompt.value, orders, named);
    this.planner.propose({ ...intent, purpose: advice.plan }, "pinned");
    this.reveal(advice.units);
  }

  /** A move that was being adjusted is put back first, so Undo takes back just that. */
  async act(act: Act): Promise<boolean> {
    if (this.amendment.isOpen) await this.amendment.close();
    return this.send(act);
  }

  /** One act at a time, so that a double click cannot end two phases. */
  private async send(act: Act): Promise<boolean> {
    if (this.isActing) return false;
    this.isActing = true;
    try {
      const isAccepted = await this.director.stage(tempoOf(act, this.prompt.peek()), () =>
        this.game.act(act),
      );
      if (act.type === "undo") this.director.clear();
      return isAccepted;
    } finally {
      this.isActing = false;
    }
  }

  private startAfresh(handles: Handle[]) {
    batch(() => {
      this.planner.clear();
      this.selection.set(handles);
    });
  }

  /** Each press of a family's button goes on to its next order. */
  private offerNext(family: Order[]) {
    const plan = this.planner.plan.value;
    const last = plan?.hold === "pinned" ? family.indexOf(plan.intent.order) : -1;
    const order = family[(last + 1) % family.length];
    if (order) this.planner.propose(firstIntent(order), "pinned");
  }

  private async give({ intent, preview }: Plan) {
    if (!preview?.command) return;
    const moment = this.moment.value;
    const handles = this.selection.handles.value;
    if (!(await this.send({ type: "command", command: preview.command }))) return;
    this.amendment.forget();
    if (moment !== this.moment.value) return;
    this.isGathering.value = false;
    if (!this.game.table.isMeasured) {
      // A stray click would otherwise replace the order.
      if (!this.prompt.value?.about.length) this.select([]);
    } else if (intent.stance && preview.moved && handles[0]) {
      this.amendment.offer(handles[0], preview.command);
    } else if (!preview.moved) this.goOn(handles.at(-1), intent);
  }

  /** After a shot or a charge, the next unit that has a target for the same is the one wanted. */
  private goOn(last: Handle | undefined, { order, target }: Intent) {
    const alike = this.prompt.value?.ready.filter(
      ({ verb, targets }) => target && verb === order.verb && targets.length > 0,
    );
    const next = this.after(last, this.named(alike?.map(({ unit }) => unit)), 1);
    this.seek(next ? [next.handle] : []);
  }

  /** The next of `among` in the order of `all`, going round. */
  private after(
    last: Handle | undefined,
    among: Placed[],
    direction: 1 | -1,
    all = this.placed.value,
  ) {
    const roster = direction > 0 ? all : [...all].reverse();
    const start = roster.findIndex(({ handle }) => handle === last) + 1;
    return [...roster.slice(start), ...roster.slice(0, start)].find((unit) => among.includes(unit));
  }
}

function tempoOf(act: Act, prompt: Prompt | null): Tempo {
  if (act.type !== "command") return act.type === "undo" ? "instant" : "measured";
  if (!isEnding(act.command, prompt)) return "instant";
  return act.command === prompt?.waiting ? "hurried" : "measured";
}

/** An order as its button gives it, with a middling figure if it must have one. */
export function firstIntent(order: Order): Intent {
  const { number } = order;
  if (!number || number.isOptional) return { order };
  return { order, number: Math.round(number.least + (number.most - number.least) / 4) };
}
