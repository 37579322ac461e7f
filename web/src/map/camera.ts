import { computed, signal } from "@preact/signals";
import { select } from "d3-selection";
import { zoom, zoomIdentity } from "d3-zoom";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Point, Table, Terrain } from "../protocol/generated";
import { boundsOf, clamp, mean, minus, rotated, wholeBearing } from "./geometry";
import { prefersStillness } from "./motion";

interface View {
  x: number;
  y: number;
  /** Pixels to the inch. */
  k: number;
}

const zoomStep = 1.4;
const mostScale = 90;
const mostFittedScale = 26;
/** Below this, the labels of a diagram run into one another. */
const leastDiagramScale = 3.6;
const margin = 30;
/** The tools lie along the foot of the map. */
const footMargin = 64;
const glideMs = 280;

/** What part of the table is on the screen, and which way up. */
export class Camera {
  readonly view = signal<View>({ x: 0, y: 0, k: 10 });
  /** Apart from `view`, so that a pan redraws nothing. */
  readonly scale = computed(() => this.view.value.k);
  /** The bearing that points up the screen. */
  readonly up = signal(0);
  readonly size = signal<Point>([0, 0]);

  private readonly behaviour = zoom<SVGSVGElement, unknown>();
  private svg: SVGSVGElement | null = null;
  private frame = 0;
  /** The pixels left clear above a fitted view. */
  private readonly headMargin: number;
  private readonly leastScale: number;

  constructor(
    private readonly terrain: Terrain,
    up: number,
    isMeasured = true,
  ) {
    this.up.value = up;
    this.headMargin = isMeasured ? margin : margin / 4;
    this.leastScale = isMeasured ? 0 : leastDiagramScale;
  }

  /** `mayPan` is false while a gesture belongs to something else. Returns how to let go. */
  attach(svg: SVGSVGElement, mayPan: () => boolean): () => void {
    this.svg = svg;
    this.behaviour
      .filter((event: Event) => event.type === "wheel" || mayPan())
      .constrain((view) => {
        const { x, y, k } = this.keptOnTable(view);
        return zoomIdentity.translate(x, y).scale(k);
      })
      .on("zoom", ({ transform, sourceEvent }) => {
        if (sourceEvent) cancelAnimationFrame(this.frame);
        this.view.value = transform;
      });
    select(svg).call(this.behaviour).on("dblclick.zoom", null);
    // Or Chromium takes a quick drag for a fling, and spends the next tap on stopping it.
    const holdStill = (event: TouchEvent) => {
      if (!mayPan() && event.cancelable) event.preventDefault();
    };
    select(svg).on("touchmove.still", holdStill, { passive: false });
    // Or WebKit selects the words beside the map as a unit is dragged, whatever the style says.
    select(svg).on("selectstart.still", (event: Event) => event.preventDefault());
    const observer = new ResizeObserver(() => this.measure(svg));
    observer.observe(svg);
    this.measure(svg);
    return () => {
      observer.disconnect();
      cancelAnimationFrame(this.frame);
      select(svg).on(".zoom .still", null);
      this.svg = null;
    };
  }

  readonly zoomIn = () => this.zoomBy(zoomStep);
  readonly zoomOut = () => this.zoomBy(1 / zoomStep);

  toScreen(point: Point): Point {
    const { x, y, k } = this.view.peek();
    const [right, down] = this.upright(point);
    return [x + right * k, y + down * k];
  }

  toTable([left, top]: Point): Point {
    const { x, y, k } = this.view.peek();
    return rotated([(left - x) / k, (y - top) / k], this.up.peek());
  }

  zoomBy(factor: number) {
    if (this.svg) this.behaviour.scaleBy(select(this.svg), factor);
  }

  panBy([right, down]: Point) {
    const { x, y, k } = this.view.peek();
    this.jump({ x: x - right, y: y - down, k });
  }

  turnAbout() {
    const [width, height] = this.size.peek();
    const { x, y, k } = this.view.peek();
    this.up.value = wholeBearing(this.up.peek() + 180);
    this.jump({ x: width - x, y: height - y, k });
  }

  /** Fills the screen with the points, or with their middle if `leastScale` forbids that. */
  fit(points: Point[], leastScale = 0) {
    // The map may have changed its size in this very frame.
    if (this.svg) this.measure(this.svg);
    const k = clamp(this.scaleFor(points), leastScale, mostFittedScale);
    const [low, high] = boundsOf(points.map((point) => this.upright(point)));
    const [right, down] = mean([low, high]);
    const [width, height] = this.size.peek();
    // A diagram that can shrink no further goes under the tools before it leaves the screen.
    const spare = height - this.headMargin - (high[1] - low[1]) * k;
    const foot = k === this.leastScale ? clamp(spare, 0, footMargin) : footMargin;
    this.jump({
      x: width / 2 - right * k,
      y: (height + this.headMargin - foot) / 2 - down * k,
      k,
    });
  }

  /** Moves as little as will bring the points into view. */
  reveal(points: Point[]) {
    if (points.length === 0 || !this.svg) return;
    const view = this.view.peek();
    const [width, height] = this.size.peek();
    const [low, high] = boundsOf(points.map((point) => this.toScreen(point)));
    if (Math.min(...low) >= 0 && high[0] <= width && high[1] <= height - margin) return;
    const k = Math.min(view.k, this.scaleFor(points));
    const [first, last] = boundsOf(points.map((point) => this.upright(point)));
    this.glide({
      x: clamp(view.x, margin - first[0] * k, width - margin - last[0] * k),
      y: clamp(view.y, margin - first[1] * k, height - footMargin - last[1] * k),
      k,
    });
  }

  get tableCorners(): Point[] {
    return [
      [0, 0],
      [this.terrain.width, this.terrain.depth],
    ];
  }

  private measure(svg: SVGSVGElement) {
    const { width, height } = svg.getBoundingClientRect();
    if (width === 0 || height === 0) return;
    const [wider, taller] = minus([width, height], this.size.peek());
    this.size.value = [width, height];
    // What was in the middle stays there.
    if (wider !== 0 || taller !== 0) this.panBy([-wider / 2, -taller / 2]);
    const furthest = clamp(this.scaleFor(this.tableCorners) * 0.8, this.leastScale, 10);
    this.behaviour.scaleExtent([furthest, mostScale]);
  }

  /** Inches right and down, as the screen has them. */
  private upright(point: Point): Point {
    const [right, ahead] = rotated(point, -this.up.peek());
    return [right, -ahead];
  }

  scaleFor(points: Point[]): number {
    const [low, high] = boundsOf(points.map((point) => this.upright(point)));
    const [across, down] = minus(high, low);
    const [width, height] = this.size.peek();
    const edges = Math.min(2 * margin, width / 24);
    const room = Math.max(height - this.headMargin - footMargin, height / 2);
    return Math.max(Math.min((width - edges) / across, room / down), this.leastScale);
  }

  /** The middle of the screen stays over the table, so that it cannot be lost. */
  private keptOnTable({ x, y, k }: View): View {
    const [low, high] = boundsOf(this.tableCorners.map((point) => this.upright(point)));
    const [width, height] = this.size.peek();
    return {
      x: clamp(x, width / 2 - high[0] * k, width / 2 - low[0] * k),
      y: clamp(y, height / 2 - high[1] * k, height / 2 - low[1] * k),
      k,
    };
  }

  private jump(view: View) {
    cancelAnimationFrame(this.frame);
    if (!this.svg) return;
    const { x, y, k } = this.keptOnTable(view);
    this.behaviour.transform(select(this.svg), zoomIdentity.translate(x, y).scale(k));
  }

  private glide(to: View) {
    if (prefersStillness()) return this.jump(to);
    const from = this.view.peek();
    const start = performance.now();
    const advance = () => {
      const share = Math.min((performance.now() - start) / glideMs, 1);
      const part = (key: keyof View) => from[key] + (to[key] - from[key]) * share * (2 - share);
      this.jump({ x: part("x"), y: part("y"), k: part("k") });
      if (share < 1) this.frame = requestAnimationFrame(advance);
    };
    advance();
  }
}

/** The second side sits across the table from the first. */
export const cameraFor = (table: Table) =>
  new Camera(
    table.terrain,
    table.role === "second" && !table.isEncirclement ? 180 : 0,
    table.isMeasured,
  );

export const CameraContext = createContext<Camera | null>(null);

export function useCamera(): Camera {
  const camera = useContext(CameraContext);
  if (!camera) throw new Error("A map layer needs a Battlefield around it.");
  return camera;
}
