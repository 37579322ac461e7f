import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Choice } from "../components/Choice";
import { Icon } from "../components/Icon";
import { Problem } from "../components/Problem";
import { listOf } from "../editor/tree";
import type { Problem as Fault } from "../protocol/generated";
import { BuilderContext, type Editing, useBuilder } from "./Editing";
import { rolls } from "./edits";
import { isOfLimits, Limits } from "./Limits";
import { Faults } from "./lines";
import { NameField } from "./NameField";
import { Picker } from "./Picker";
import { Roster } from "./Roster";
import { Meter, Points } from "./Tally";
import { useCheck } from "./useCheck";
import "./builder.css";

type Pane = "picker" | "roster" | "limits";

interface Props {
  editing: Editing;
  /** House rules in the library, or "". */
  house?: string;
  /** Drawn beside the army's name. */
  settings?: ComponentChildren;
  /** Drawn at the foot, where they are in view however far the page is scrolled. */
  notices?: ComponentChildren;
  /** The button that leads on from here. */
  finish: ComponentChildren;
}

function UndoButton() {
  const { editing } = useBuilder();
  const what = editing.lastStep.value;
  const label = what ? `Undo ${what}` : "Undo";
  return (
    <button
      type="button"
      class="button"
      data-repeats
      aria-label={label}
      title={label}
      disabled={!what}
      onClick={() => editing.undo()}
    >
      <Icon name="undo" />
    </button>
  );
}

/** Those that belong to no unit, commander or limit. That an army is empty goes without saying. */
function GeneralFaults() {
  const { checked, check } = useBuilder();
  const isEmpty = listOf(checked.asked.units).length === 0;
  const isShown = (problem: Fault) => {
    const [key, place] = problem.path;
    if (isOfLimits(problem) || (isEmpty && key === undefined)) return false;
    return !(rolls.some((roll) => roll === key) && typeof place === "number");
  };
  return <Faults problems={check.problems.filter(isShown)} />;
}

function Panes({ house = "", notices, finish, error, isCurrent }: PanesProps) {
  const { editing, army } = useBuilder();
  const units = listOf(army.units).length;
  const [pane, setPane] = useState<Pane>(units === 0 ? "picker" : "roster");
  const [division, setDivision] = useState(editing.divisions[0] ?? "");
  const whole = useRef<HTMLDivElement>(null);
  // Each pane is found again where it was left, since a long list is tedious to scroll.
  const scrolls = useRef<Partial<Record<Pane, number>>>({}).current;
  function show(wanted: Pane) {
    const isTopInView = (whole.current?.getBoundingClientRect().top ?? 0) >= 0;
    scrolls[pane] = isTopInView ? undefined : scrollY;
    if (!isTopInView) whole.current?.scrollIntoView();
    setPane(wanted);
  }
  useLayoutEffect(() => scrollTo({ top: scrolls[pane] }), [pane]);
  const section = (name: Pane, title: string, body: ComponentChildren) => (
    <section class={`stack builder-${name}`} aria-label={title} data-is-shown={pane === name}>
      <h2>{title}</h2>
      {body}
    </section>
  );
  return (
    <div class="builder" ref={whole} aria-busy={!isCurrent && !error}>
      <div class="builder-panes">
        {section("picker", "On offer", <Picker division={division} onDivision={setDivision} />)}
        {section(
          "roster",
          "The army",
          <>
            <GeneralFaults />
            <Roster
              onAddTo={(name) => {
                setDivision(name);
                show("picker");
              }}
            />
          </>,
        )}
        {section("limits", "The limits", <Limits house={house} />)}
      </div>
      <div class="builder-bar">
        {notices}
        <Problem error={error} />
        <Meter />
        <div class="builder-total">
          <Points />
          <UndoButton />
          {finish}
        </div>
        <Choice
          label="Show"
          value={pane}
          onChange={show}
          options={[
            { value: "picker", text: "On offer" },
            { value: "roster", text: `Army (${units})` },
            { value: "limits", text: "Limits" },
          ]}
        />
      </div>
    </div>
  );
}

interface PanesProps extends Pick<Props, "house" | "notices" | "finish"> {
  error?: Error;
  isCurrent: boolean;
}

/** A phone shows one of its three panes at a time, and a wider screen shows them all. */
export function Builder({ editing, house = "", settings, ...foot }: Props) {
  const { draft } = editing;
  const { checked, error, isCurrent } = useCheck(editing.army, house);
  if (checked) editing.spellOut(checked);
  useEffect(() => {
    if (checked) editing.takeOwnRules(checked);
  }, [checked]);
  return (
    <>
      <div class="builder-fields builder-head">
        <NameField
          label="Army’s name"
          value={draft.name.value}
          onRename={(it) => editing.rename(it)}
        />
        {settings}
      </div>
      {checked ? (
        <BuilderContext.Provider value={{ editing, checked }}>
          <Panes house={house} {...foot} error={error} isCurrent={isCurrent} />
        </BuilderContext.Provider>
      ) : (
        <Problem error={error} />
      )}
    </>
  );
}
