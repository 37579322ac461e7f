import { batch, computed, signal } from "@preact/signals";
import { isPlaced, type Placed } from "../map/geometry";
import { isLevel, isSameSort, isWork, stackOf } from "../map/pieces";
import type { Emblem, Handle, Order } from "../protocol/generated";
import type { Game } from "../server/game";
import { hasStandingOrders } from "./answers";

interface Aim {
  order: Order;
  target: Handle;
}

const lightTroops: Emblem[] = ["skirmishers", "light-horse"];

const refusedLast = (a: Order, b: Order) => Number(a.refusal !== null) - Number(b.refusal !== null);

/** The units picked out, and the orders that the server offers for them. */
export class Selection {
  readonly handles = signal<Handle[]>([]);
  /** Null until the server has answered. */
  readonly orders = signal<Order[] | null>([]);
  /** One that the player chose by its button, in place of the usual. */
  readonly chosen = signal<Order | null>(null);
  /** Resolves once `orders` is up to date. */
  loaded: Promise<void> = Promise.resolve();

  readonly units = computed(() =>
    [...this.game.units.value.values()].filter(({ handle }) => this.handles.value.includes(handle)),
  );
  readonly placed = computed<Placed[]>(() => this.units.value.filter(isPlaced));

  private readonly everyone = computed(() => [...this.game.units.value.values()].filter(isPlaced));

  constructor(private readonly game: Game) {}

  has(handle: Handle) {
    return this.handles.value.includes(handle);
  }

  set(handles: Handle[]) {
    batch(() => {
      this.handles.value = handles;
      this.refresh();
    });
  }

  /** Whether they are the player's to order just now. */
  get isCommanded(): boolean {
    const status = this.game.status.value;
    const units = this.units.value;
    const isOurs = units.every(({ side, isPresent }) => isPresent && side === status.side);
    return Boolean(status.prompt) && units.length > 0 && isOurs;
  }

  private refresh() {
    this.chosen.value = null;
    this.orders.value = this.isCommanded ? null : [];
    // A standing choice of risk has a dialog of its own.
    const { always, ask } = this.game.table.riskVerbs ?? {};
    const hasButton = ({ verb }: Order) => verb !== always && verb !== ask;
    const loading: Promise<void> = this.fetchOrders().then((orders) => {
      if (this.loaded === loading) this.orders.value = orders.filter(hasButton).sort(refusedLast);
    });
    this.loaded = loading;
  }

  /** What a drag does. A refused one is better than none, since it can say why. */
  get moveOrder(): Order | null {
    const needs = this.handles.value.length > 1 ? "distance" : "place";
    const fitting = this.candidates(needs);
    return fitting.find(({ refusal }) => !refusal) ?? fitting[0] ?? null;
  }

  /** What a click on that unit means. If only its carrier is a legal target, it means the carrier. */
  aimAt(unit: Placed): Aim | null {
    const everyone = this.everyone.value;
    const aims = stackOf(unit, everyone).flatMap((piece) => {
      const order = this.orderAgainst(piece);
      return order ? { order, piece } : [];
    });
    // Failing that, a piece of the sort that the order is for has the most telling refusal.
    const aim =
      aims.find(({ order, piece }) => order.targets.includes(piece.handle)) ??
      aims.find(({ order, piece }) =>
        everyone.some((each) => order.targets.includes(each.handle) && isSameSort(each, piece)),
      ) ??
      aims[0];
    return aim ? { order: aim.order, target: aim.piece.handle } : null;
  }

  /** A refused one is better than none, since it can say why. */
  orderAgainst(target: Placed): Order | null {
    if (this.has(target.handle)) return null;
    const chosen = this.chosen.value;
    const isLegal = ({ targets }: Order) => targets.includes(target.handle);
    const isFriend = target.side === this.units.value[0]?.side;
    if (isFriend) return chosen && (chosen.takesFriends || isLegal(chosen)) ? chosen : null;
    const fitting = this.candidates("target");
    // Anyone can be sent to fight, so a standing order that only some can take is the likelier.
    if (hasStandingOrders(this.game.status.value.prompt)) fitting.reverse();
    // Light troops would rather shoot, and the charge is offered first.
    const isLight = this.units.value.every(({ emblem }) => lightTroops.includes(emblem));
    if (!this.game.table.isMeasured && isLight) fitting.push(...fitting.splice(0, 1));
    const errands = isWork(target) && !isLevel(target) && !chosen ? this.errands : [];
    return (
      this.bestOf(fitting.filter(isLegal), target) ??
      errands.find(isLegal) ??
      fitting.find((order) => isWork(target) && this.isForWorks(order)) ??
      fitting.find(({ refusal }) => !refusal) ??
      fitting[0] ??
      null
    );
  }

  /** Where a unit attacks once a phase, the prompt lists the best of its ways first. */
  private bestOf(legal: Order[], target: Placed): Order | undefined {
    const { prompt } = this.game.status.value;
    if (hasStandingOrders(prompt) || !this.game.table.isMeasured) return legal[0];
    const best = prompt?.ready.find(
      ({ unit, targets }) => this.has(unit) && targets.includes(target.handle),
    );
    return legal.find(({ verb }) => verb === best?.verb) ?? legal[0];
  }

  /** Orders to go to a piece, which a click on an enemy work gives. The most particular is first. */
  private get errands(): Order[] {
    return (this.orders.value ?? [])
      .filter(({ takesFriends, refusal }) => takesFriends && !refusal)
      .sort((a, b) => a.targets.length - b.targets.length);
  }

  get targets(): Placed[] {
    const usable = this.candidates("target").filter(({ refusal }) => !refusal);
    const legal = new Set(usable.flatMap(({ targets }) => targets));
    return this.everyone.value.filter((unit) => legal.has(unit.handle) && this.orderAgainst(unit));
  }

  /** Where nothing is measured: the orders that would take the unit to an area. */
  get journeys(): Order[] {
    // An answer to a charge may shift the arrows of others, but is itself no journey.
    if (this.chosen.value || this.game.status.value.prompt?.about.length) return [];
    return (this.orders.value ?? []).filter(({ area, refusal }) => area !== null && !refusal);
  }

  private candidates(needs: Order["needs"]): Order[] {
    const chosen = this.chosen.value;
    if (chosen?.needs === needs) return [chosen];
    const fitting = (this.orders.value ?? []).filter((order) => order.needs === needs);
    return needs === "target" ? fitting.filter((order) => this.isAttack(order)) : fitting;
  }

  /** An order that only moves toward a unit waits for its button, or every enemy would be a target. */
  private isAttack({ verb, refusal, takesFriends }: Order): boolean {
    if (takesFriends) return false;
    if (refusal) return refusal !== this.moveOrder?.refusal;
    const { prompt } = this.game.status.value;
    // A unit that is busy is not listed as ready, but can be given another order.
    if (hasStandingOrders(prompt) || !this.game.table.isMeasured) return true;
    return Boolean(prompt?.ready.some((each) => each.verb === verb && each.targets.length > 0));
  }

  /** Whether any unit can give it against a work just now. */
  private isForWorks({ verb }: Order): boolean {
    const ready = this.game.status.value.prompt?.ready ?? [];
    const targets = ready.flatMap((each) => (each.verb === verb ? each.targets : []));
    return this.everyone.value.some((unit) => isWork(unit) && targets.includes(unit.handle));
  }

  private async fetchOrders(): Promise<Order[]> {
    if (!this.isCommanded) return [];
    // A lost connection shows itself elsewhere, and the next update asks again.
    return this.game.ask("orders", { units: this.handles.peek() }).catch(() => []);
  }
}
