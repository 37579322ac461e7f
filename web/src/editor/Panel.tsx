import { useLayoutEffect, useRef } from "preact/hooks";
import { SideMark } from "../components/SideMark";
import { Action } from "./Action";
import { type Tab, tabOf, useBench } from "./bench";
import { Fields } from "./Fields";
import { Faults, markOf } from "./Frame";
import { Inspector } from "./Inspector";
import { Tally } from "./Rows";
import { SideArmy } from "./SideArmy";
import { isSame, listOf, type Path, partOf } from "./tree";
import { Victory } from "./Victory";
import { titleAt } from "./words";
import "./Panel.css";

/** The first control of the nearest form that is shown for a path. */
function controlFor(panel: HTMLElement, path: Path): HTMLElement | undefined {
  const marked = (name: string) =>
    [...panel.querySelectorAll<HTMLElement>(`[${name}]`)].find(
      (each) => each.getAttribute(name) === markOf(path) && each.offsetParent,
    );
  const form = marked("data-path");
  const control = form?.querySelector<HTMLElement>("input, select, textarea, button");
  const found = form?.querySelector("h2") ?? control ?? marked("data-row");
  return found ?? (path.length > 0 ? controlFor(panel, path.slice(0, -1)) : undefined);
}

function TabForm({ tab }: { tab: Tab }) {
  const bench = useBench();
  const { form } = bench.workshop;
  const path = tab === "scenario" ? [] : tab === "table" ? ["table"] : ["sides", tab];
  const part = tab === "scenario" ? form : partOf(form, String(path[0]));
  const sides = listOf(bench.scenario.sides).length;
  const isOwn = (at: Path) => isSame(at, path) || (tab === "scenario" && isSame(at, ["sides"]));
  const elsewhere = ["format", "rules", "house", "sides", ...(bench.hasMap ? ["table"] : [])];
  return (
    <div class={`editor-tab ${tab === "scenario" ? "whole" : ""}`} data-path={markOf(path)}>
      <Faults problems={bench.problems.filter((each) => isOwn(each.path))} />
      {tab === "scenario" && sides < 2 && (
        <Action icon="plus" onPress={() => bench.add(["sides"])}>
          New side
        </Action>
      )}
      {typeof tab === "number" && sides > 2 && (
        <Action icon="bin" onPress={() => bench.remove(path)}>
          Remove this side
        </Action>
      )}
      {(tab === 0 || tab === 1) && <SideArmy side={tab} />}
      {part && <Fields form={part} path={path} without={tab === "scenario" ? elsewhere : []} />}
      {tab === "scenario" && <Victory />}
    </div>
  );
}

/** The forms: one for the scenario, the table and each side, or that of what is selected. */
export function Panel() {
  const bench = useBench();
  const panel = useRef<HTMLDivElement>(null);
  const body = useRef<HTMLDivElement>(null);
  const sides = listOf(bench.scenario.sides).map((_, side) => side);
  const tabs: Tab[] = ["scenario", ...(bench.hasMap ? (["table"] as const) : []), ...sides];
  const tab = tabs.includes(bench.tab.value) ? bench.tab.value : "scenario";
  const selection = bench.selection.value;
  const sought = bench.sought.value;

  useLayoutEffect(() => body.current?.scrollTo(0, 0), [tab, selection]);
  useLayoutEffect(() => {
    if (sought && panel.current) controlFor(panel.current, sought.path ?? selection ?? [])?.focus();
  }, [sought]);

  return (
    <div
      ref={panel}
      class={`editor-panel ${selection ? "inspecting" : ""}`}
      onFocusOut={() => {
        bench.draft.endRun();
        bench.draft.nameByTitle();
      }}
    >
      <nav class="editor-tabs" aria-label="Parts of the scenario">
        {tabs.map((each) => (
          <button
            key={each}
            type="button"
            aria-current={each === tab}
            onClick={() => {
              bench.select(null);
              bench.tab.value = each;
            }}
          >
            {typeof each === "number" && <SideMark side={each === 1 ? 1 : 0} />}
            <span class="name">
              {typeof each === "number"
                ? titleAt(bench.scenario, ["sides", each])
                : each === "table"
                  ? "Table"
                  : "Scenario"}
            </span>
            <Tally count={bench.problems.filter(({ path }) => tabOf(path) === each).length} />
          </button>
        ))}
      </nav>
      <div ref={body} class="editor-panel-body">
        <TabForm key={tab} tab={tab} />
        {selection && <Inspector key={markOf(selection)} path={selection} />}
      </div>
    </div>
  );
}
