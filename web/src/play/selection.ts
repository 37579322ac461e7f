import { batch, computed, signal } from "@preact/signals";
import { isPlaced, type Placed } from "../map/geometry";
import type { Order } from "../protocol/messages";
import type { Handle } from "../protocol/table";
import type { Game } from "../server/game";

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
    const loading: Promise<void> = this.fetchOrders().then((orders) => {
      if (this.loaded === loading) this.orders.value = orders.sort(refusedLast);
    });
    this.loaded = loading;
  }

  /** What a drag does. A refused one is better than none, since it can say why. */
  get moveOrder(): Order | null {
    const needs = this.handles.value.length > 1 ? "distance" : "place";
    const fitting = this.candidates(needs);
    return fitting.find(({ refusal }) => !refusal) ?? fitting[0] ?? null;
  }

  /** What a click on that unit does. */
  orderAgainst(target: Placed): Order | null {
    if (this.has(target.handle)) return null;
    const chosen = this.chosen.value;
    const isFriend = target.side === this.units.value[0]?.side;
    if (isFriend) return chosen?.targets.includes(target.handle) ? chosen : null;
    const fitting = this.candidates("target");
    const legal = fitting.find(({ targets }) => targets.includes(target.handle));
    return legal ?? fitting.find(({ refusal }) => !refusal) ?? fitting[0] ?? null;
  }

  get targets(): Placed[] {
    const usable = this.candidates("target").filter(({ refusal }) => !refusal);
    const legal = new Set(usable.flatMap(({ targets }) => targets));
    const placed = [...this.game.units.value.values()].filter(isPlaced);
    return placed.filter((unit) => legal.has(unit.handle) && this.orderAgainst(unit));
  }

  private candidates(needs: Order["needs"]): Order[] {
    const chosen = this.chosen.value;
    if (chosen?.needs === needs) return [chosen];
    const fitting = (this.orders.value ?? []).filter((order) => order.needs === needs);
    return needs === "target" ? fitting.filter((order) => this.isAttack(order)) : fitting;
  }

  /** An order that only moves toward a unit waits for its button, or every enemy would be a target. */
  private isAttack({ verb, refusal }: Order): boolean {
    if (refusal) return refusal !== this.moveOrder?.refusal;
    const ready = this.game.status.value.prompt?.ready ?? [];
    return ready.some((each) => each.verb === verb && each.targets.length > 0);
  }

  private async fetchOrders(): Promise<Order[]> {
    if (!this.isCommanded) return [];
    // A lost connection shows itself elsewhere, and the next update asks again.
    return this.game.ask("orders", { units: this.handles.peek() }).catch(() => []);
  }
}
