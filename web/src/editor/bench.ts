import { batch, computed, signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { merged } from "../house/changes";
import { withModelsListed, withTypesFilled } from "../house/own";
import { times } from "../map/geometry";
import { isWithin } from "../protocol/entries";
import type {
  Entry,
  Form,
  Point,
  Problem,
  ScenarioCheck,
  Value,
  Workshop,
} from "../protocol/generated";
import type { Draft } from "./draft";
import { freshItem, freshValue, retyped, type Setting, takenNames } from "./fresh";
import { dismounted, fewestPoints, moved } from "./moves";
import { mentionsOf, reassigned, renamed, unusedName } from "./names";
import { roomNear } from "./room";
import { type BlockOf, isSolid, shapesOf, sizeOf } from "./shapes";
import {
  entryOf,
  formAt,
  isSame,
  listOf,
  type Path,
  partOf,
  sideOf,
  textOf,
  valueAt,
  withKeys,
  withValue,
} from "./tree";
import { kindCalled, kindIn, refitted } from "./works";

export type Tab = "scenario" | "table" | number;

/** A draft on the screen: what is chosen in it, what the server made of it, and the edits. */
export class Bench {
  readonly tab = signal<Tab>("scenario");
  private readonly chosen = signal<Path | null>(null);
  /** The index of the chosen shape's chosen corner. */
  readonly corner = signal<number | null>(null);
  /** What a drag would make of the scenario, if it ended now. */
  readonly preview = signal<Entry | null>(null);
  /** It may be of an earlier scenario. */
  readonly checked = signal<(ScenarioCheck & { scenario: Entry }) | null>(null);
  /** A request to put the focus on the field at a path, or on the form that is shown. */
  readonly sought = signal<{ path: Path | null } | null>(null);
  /** The map gives it, while there is one. */
  viewMiddle?: () => Point;

  /** The form under the latest of its house rules that were sound, if it has any. */
  readonly houseForm = signal<Form | null>(null);

  private readonly house = computed(() => this.scenario.house);
  private readonly amended = computed(() => {
    const { published } = this;
    const house = entryOf(this.house.value);
    const data = withTypesFilled(merged(withModelsListed(published, house).data, house), published);
    return { ...published, data, form: this.houseForm.value ?? published.form };
  });

  /** A list's item or a zone. An undo may take it away. */
  readonly selection = computed(() => {
    const path = this.chosen.value;
    return path && valueAt(this.scenario, path) !== undefined ? path : null;
  });

  readonly shapes = computed(() =>
    this.hasMap ? shapesOf(this.preview.value ?? this.scenario, this.workshop, this.blockOf) : [],
  );

  readonly shape = computed(() => {
    const path = this.selection.value;
    return path ? this.shapes.value.find((shape) => isSame(shape.path, path)) : undefined;
  });

  constructor(
    readonly draft: Draft,
    readonly published: Workshop,
  ) {}

  get scenario(): Entry {
    return this.draft.scenario.value;
  }

  /** Under the scenario's own house rules. */
  get workshop(): Workshop {
    return this.amended.value;
  }

  get hasMap(): boolean {
    return partOf(this.workshop.form, "table") !== undefined;
  }

  get problems(): Problem[] {
    return this.checked.value?.problems ?? [];
  }

  problemsWithin(path: Path): Problem[] {
    return this.problems.filter((problem) => isWithin(problem.path, path));
  }

  /** Units are sought by identity, since a removal shifts them before the next check is back. */
  readonly blockOf: BlockOf = (side, index, unit) => {
    const checked = this.checked.value;
    const was = listOf(valueAt(checked?.scenario, ["sides", side, "units"])).indexOf(unit);
    return checked?.blocks[side]?.[was < 0 ? index : was];
  };

  select(path: Path | null): void {
    this.draft.endRun();
    batch(() => {
      this.chosen.value = path;
      this.corner.value = null;
      if (path) this.tab.value = tabOf(path);
    });
  }

  /** Shows the form that has this value, and puts the focus there. */
  show(path: Path): void {
    const steps = path.map((_, at) => path.slice(0, at + 1));
    const item = steps.find((each) => {
      const isItem = typeof each.at(-1) === "number" && each.length > 2;
      return isItem && formAt(this.workshop.form, each)?.kind === "list";
    });
    const shape = this.shapes.value.find((each) => isWithin(path, each.path));
    this.select(item ?? shape?.path ?? null);
    this.tab.value = tabOf(path);
    this.sought.value = { path };
  }

  /** Typing in one field is one step of the history. */
  set(path: Path, value?: Value, isTyped = false): void {
    const run = isTyped ? JSON.stringify(path) : null;
    const [holder, key] = [path.slice(0, -1), path.at(-1)];
    const form = formAt(this.workshop.form, holder);
    let next = withValue(this.scenario, path, value);
    if (key === "name" && form?.kind === "list") {
      // From the name before the typing, since a half-typed one may be another entry's.
      const before = run ? this.draft.before(run) : this.scenario;
      next = renamed(before, holder, textOf(value) || undefined);
    } else if (key === "on") {
      const shape = this.shapes.value.find((each) => isSame(each.path, holder));
      if (value !== undefined) next = withValue(next, [...holder, "at"]);
      else if (shape) next = withValue(dismounted(this.scenario, shape), path);
    } else if (key === "troop") {
      next = withKeys(
        next,
        holder,
        retyped(entryOf(valueAt(this.scenario, holder)), value, this.workshop.data),
      );
    } else if (partOf(form, "from") && key === kindIn(form)?.key) {
      const kind = kindCalled(value, this.workshop.works);
      next = withKeys(next, holder, refitted(entryOf(valueAt(next, holder)), kind));
    }
    this.draft.change(next, run);
  }

  /** Gives a list one more item, or begins a table or an outline that was left out. */
  add(path: Path, kind?: string): void {
    const form = formAt(this.workshop.form, path);
    if (form?.kind === "list") this.append(path, freshItem(this.setting, form, path, kind));
    else if (form) {
      this.set(path, freshValue(this.setting, form, path));
      if (form.kind === "points" && sideOf(path) !== undefined) this.select(path);
    }
  }

  copy(path: Path): void {
    const list = path.slice(0, -1);
    const shape = this.shapes.value.find((each) => isSame(each.path, path));
    const shifted =
      shape && shape.kind !== "unit" ? moved(this.scenario, shape, [2, -2]) : this.scenario;
    const item = { ...entryOf(valueAt(shifted, path)) };
    if (shape && isSolid(shape) && shape.kind === "unit" && shape.tier === 0)
      item.at = roomNear(shape.piece, shape.side, this.shapes.value, sizeOf(this.scenario));
    if (item.name) item.name = unusedName(textOf(item.name), takenNames(this.scenario, list));
    this.append(list, item);
  }

  /** Whatever stood on it is left standing there, and a division's units join another. */
  remove(path: Path): void {
    const carried = mentionsOf(this.scenario, path).filter((each) => each.at(-1) === "on");
    const riders = this.shapes.value.filter((shape) =>
      carried.some((each) => isWithin(each, shape.path)),
    );
    batch(() => {
      const freed = reassigned(riders.reduce(dismounted, this.scenario), path);
      this.draft.change(withValue(freed, path));
      this.select(null);
    });
  }

  /** Unless it has too few to spare one. */
  removePoint(source: Path, index: number): void {
    if (listOf(valueAt(this.scenario, source)).length <= fewestPoints(source)) return;
    this.set([...source, index]);
    this.corner.value = null;
  }

  private append(list: Path, item: Entry): void {
    const path = [...list, listOf(valueAt(this.scenario, list)).length];
    batch(() => {
      this.draft.change(withValue(this.scenario, path, item));
      if (path.length > 2) this.select(path);
    });
  }

  private get setting(): Setting {
    const [x, y] = this.viewMiddle?.() ?? times(sizeOf(this.scenario), 0.5);
    const middle: Point = [Math.round(x), Math.round(y)];
    return {
      scenario: this.scenario,
      shapes: this.shapes.value,
      middle,
      works: this.workshop.works,
    };
  }
}

export const tabOf = (path: Path): Tab =>
  sideOf(path) ?? (path[0] === "table" ? "table" : "scenario");

export const BenchContext = createContext<Bench | null>(null);

export function useBench(): Bench {
  const bench = useContext(BenchContext);
  if (!bench) throw new Error("A part of the editor needs a Workbench around it.");
  return bench;
}
