import { useLayoutEffect, useRef } from "preact/hooks";
import { Choice } from "../components/Choice";
import { Forecasts } from "../components/Forecasts";
import { NumberField } from "../components/NumberField";
import { centreOf } from "../map/geometry";
import { lengthText } from "../map/lengths";
import { labelled, sentence } from "../text/words";
import { type Commander, firstIntent } from "./commander";
import { choiceOf, familyOf } from "./families";
import type { Intent } from "./intent";
import { type Plan, partOf } from "./planner";
import { Sequel } from "./Sequel";
import { UnitCard } from "./UnitCard";
import "./plan.css";

/** The order in mind: its odds, or why it cannot be given. */
export function PlanCard({ commander }: { commander: Commander }) {
  const plan = commander.planner.plan.value;
  if (!plan) return null;
  const { intent, preview, hold } = plan;
  const { order } = intent;
  const { isMeasured } = commander.game.table;
  const [target] = commander.named(intent.target ? [intent.target] : []);
  // The order's own refusal is about the nearest target.
  const refusal = (target ? null : order.refusal) ?? preview?.refusal;
  const isSteered =
    intent.stance !== undefined || intent.inches !== undefined || hold === "dragged";
  const part = partOf(plan);
  const forecasts = preview?.forecasts ?? [];
  const isTargetMoved = target && preview?.moved?.some(({ unit }) => unit === target.handle);
  // A ghost says all there is to say about a plain move.
  if (hold === "dragged" && !refusal && forecasts.length === 0) return null;
  return (
    <section
      class={`play-plan panel ${hold} ${cornerFor(commander, plan)}`}
      aria-label="This order"
    >
      <h2>
        {labelled(order.title)}
        {part && ` ${order.number?.name} ${part}`}
        {preview?.inches !== undefined && ` ${lengthText(preview.inches)}`}
      </h2>
      <div class="play-plan-body" data-scrolls>
        {target && <UnitCard unit={target} ledger={commander.game.table.ledger} />}
        {hold === "pinned" && <Choices commander={commander} plan={plan} />}
        {hold === "pinned" && !isMeasured && <Ways commander={commander} plan={plan} />}
        {order.help && (target ? order.takesFriends && !refusal : !isSteered || !order.verb) && (
          <p class="help">{sentence(order.help)}</p>
        )}
        {preview && <Sequel commander={commander} preview={preview} />}
        <div role="status">{refusal && <p class="problem">{sentence(refusal)}</p>}</div>
        {refusal && preview?.command && <p class="help">The order stops short, at the ghost.</p>}
        {forecasts.length > 0 && <Forecasts token={commander.game.token} forecasts={forecasts} />}
        {isTargetMoved && forecasts.length === 0 && (
          <p>No dice are rolled: {target.handle} moves to its dashed outline.</p>
        )}
        {hold === "pinned" && !order.refusal && <Figure commander={commander} plan={plan} />}
        <Purpose lines={intent.purpose ?? []} />
      </div>
      {hold === "pinned" && <Decision commander={commander} plan={plan} />}
      {hold === "hovered" && intent.point && preview?.command && (
        <p class="help">Click to aim here.</p>
      )}
      {hold === "hovered" && commander.selection.journeys.includes(order) && (
        <p class="help">Click to give this order.</p>
      )}
      {hold === "hovered" && target && preview?.command && (
        <p class="help">Click to give this order. {carrierAdvice(commander, plan)}</p>
      )}
    </section>
  );
}

function Purpose({ lines }: { lines: string[] }) {
  if (lines.length === 0) return null;
  return (
    <div class="play-purpose">
      <p class="eyebrow">The plan</p>
      <ul aria-label="The plan">
        {lines.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </div>
  );
}

/** A rider hides much of its carrier, which may be the target of some other order. */
function carrierAdvice(commander: Commander, { intent }: Plan): string {
  const [target] = commander.named([intent.target ?? ""]);
  const [carrier] = commander.named([target?.on ?? ""]);
  const order = carrier && commander.selection.orderAgainst(carrier);
  if (!order?.targets.includes(carrier?.handle ?? "") || order === intent.order) return "";
  return `Or point at ${carrier?.name} itself, to ${order.title} it.`;
}

/** The card keeps to the half of the map away from the units concerned. */
function cornerFor({ camera, selection, prompt, placed }: Commander, plan: Plan): string {
  const handles = [plan.intent.target, ...selection.handles.value, ...(prompt.value?.about ?? [])];
  const units = placed.value.filter(({ handle }) => handles.includes(handle));
  const points = units.map(({ piece }) => centreOf(piece));
  // A card that followed a hovering aim would jump from side to side.
  if (plan.intent.point && plan.hold === "pinned") points.push(plan.intent.point);
  const lefts = points.map((point) => camera.toScreen(point)[0]);
  return Math.min(...lefts) > camera.size.value[0] - Math.max(...lefts) && lefts.length > 0
    ? "left"
    : "right";
}

/** The orders that share this one's button. A refused one can still be picked, to learn why. */
function Choices({ commander, plan: { intent } }: { commander: Commander; plan: Plan }) {
  const family = familyOf(intent.order, commander.selection.orders.value);
  if (family.length === 0) return null;
  return (
    <Choice
      label={`What to ${intent.order.verb}`}
      options={family.map((order, index) => {
        const text = labelled(choiceOf(order));
        return { value: index, text: order.refusal ? <s class="muted">{text}</s> : text };
      })}
      value={family.indexOf(intent.order)}
      onChange={(index) =>
        commander.planner.propose(firstIntent(family[index] ?? intent.order), "pinned")
      }
    />
  );
}

/** The other orders that could be given against the same target. */
function Ways({ commander, plan: { intent } }: { commander: Commander; plan: Plan }) {
  const { target = "" } = intent;
  const ways = commander.selection.orders.value?.filter(({ targets }) => targets.includes(target));
  if (!ways || ways.length < 2) return null;
  return (
    <Choice
      label="Which order"
      options={ways.map(({ title }, index) => ({ value: index, text: labelled(title) }))}
      value={ways.indexOf(intent.order)}
      onChange={(index) =>
        commander.planner.propose({ order: ways[index] ?? intent.order, target }, "pinned")
      }
    />
  );
}

function Figure({ commander, plan }: { commander: Commander; plan: Plan }) {
  const { intent } = plan;
  const { number } = intent.order;
  if (!number) return null;
  const change = (typed: Intent["number"]) =>
    commander.planner.propose({ ...intent, number: typed === "" ? undefined : typed }, "pinned");
  return (
    <div class="play-figure">
      <label for="play-figure">{labelled(number.name)}</label>
      <NumberField
        id="play-figure"
        isWhole
        least={number.least}
        most={number.most}
        placeholder={partOf(plan) ?? (number.isOptional ? "as usual" : "")}
        value={intent.number ?? ""}
        onFigure={change}
        onKeyDown={(event) => event.key === "Enter" && commander.confirm()}
      />
    </div>
  );
}

function Decision({ commander, plan: { preview } }: { commander: Commander; plan: Plan }) {
  const confirm = useRef<HTMLButtonElement>(null);
  const isLegal = Boolean(preview?.command);
  // Whoever came by an order's button can then say yes with Enter.
  useLayoutEffect(() => {
    if (isLegal && document.activeElement?.matches("button")) confirm.current?.focus();
  }, [isLegal]);
  return (
    <div class="play-decision">
      <button type="button" class="button" onClick={() => commander.dropPlan()}>
        {isLegal || !preview ? "Cancel" : "Close"}
      </button>
      {isLegal && (
        <button
          ref={confirm}
          type="button"
          class="button primary"
          onClick={() => commander.confirm()}
        >
          {preview?.moved ? "Confirm" : "Confirm and roll"}
        </button>
      )}
    </div>
  );
}
