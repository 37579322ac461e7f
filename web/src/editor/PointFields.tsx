import { spliced } from "../app/arrays";
import { NumberField } from "../components/NumberField";
import { mean, minus, plus, toTenths } from "../map/geometry";
import type { Form, Point } from "../protocol/generated";
import { Action } from "./Action";
import { useBench } from "./bench";
import { Group } from "./Frame";
import { fewestPoints } from "./moves";
import { figureOf, listOf, type Path, pointsOf, valueAt } from "./tree";
import { labelAt } from "./words";

interface Props {
  form: Form;
  path: Path;
}

const measure = "inches east and north";

function Coordinates({ path, label }: { path: Path; label: string }) {
  const bench = useBench();
  const point = listOf(valueAt(bench.scenario, path));
  const [east = 0, north = 0] = point;
  return (
    <>
      {["east", "north"].map((way, axis) => (
        <NumberField
          key={way}
          aria-label={`${label}, ${way}`}
          least={0}
          value={figureOf(point[axis])}
          onFigure={(inches) => {
            if (inches !== "") bench.set(path, spliced([east, north], axis, 1, inches), true);
          }}
        />
      ))}
    </>
  );
}

export function PointField({ form, path }: Props) {
  const bench = useBench();
  const label = labelAt(path);
  return (
    <Group path={path} measure={measure}>
      <div class="editor-point">
        <Coordinates path={path} label={label} />
        {!form.required && (
          <Action
            icon="erase"
            label={`Clear “${label}”`}
            isDisabled={valueAt(bench.scenario, path) === undefined}
            onPress={() => bench.set(path)}
          />
        )}
      </div>
    </Group>
  );
}

/** Half-way to the next, or on beyond the end of a road. */
function pointAfter(points: Point[], index: number, isRoad: boolean): Point {
  const [before, here = [0, 0]] = [points[index - 1], points[index]];
  const next = points[index + 1] ?? (isRoad ? undefined : points[0]);
  return toTenths(
    next ? mean([here, next]) : mean([here, plus(here, before ? minus(here, before) : [12, 0])]),
  );
}

export function PointsField({ path }: Props) {
  const bench = useBench();
  const points = pointsOf(valueAt(bench.scenario, path));
  const insert = (index: number) =>
    bench.set(
      path,
      spliced(points, index + 1, 0, pointAfter(points, index, fewestPoints(path) === 2)),
    );
  return (
    <Group path={path} measure={measure}>
      {points.map((_, index) => (
        <div
          key={index}
          class={`editor-point ${bench.corner.value === index ? "chosen" : ""}`}
          onFocusIn={() => {
            bench.corner.value = index;
          }}
        >
          <span class="muted">{index + 1}</span>
          <Coordinates path={[...path, index]} label={`Point ${index + 1}`} />
          <Action
            icon="plus"
            label={`Add a point after point ${index + 1}`}
            onPress={() => insert(index)}
          />
          <Action
            icon="minus"
            label={`Remove point ${index + 1}`}
            isDisabled={points.length <= fewestPoints(path)}
            onPress={() => bench.removePoint(path, index)}
          />
        </div>
      ))}
      {points.length === 0 && (
        <Action icon="plus" onPress={() => bench.add(path)}>
          Draw it
        </Action>
      )}
    </Group>
  );
}
