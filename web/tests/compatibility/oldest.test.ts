// The pages use nothing that the oldest browsers lack. None of those is at hand to try, so the code
// is held against MDN's record of them.

import { readFileSync } from "node:fs";
import { relative, resolve } from "node:path";
import ts from "typescript";
import { build, defaultClientConditions, type Rollup } from "vite";
import { expect, test } from "vitest";
import { oldestBrowsers } from "../../src/app/oldestBrowsers";
import { featuresOfSource, tooNewInBuiltCode } from "./scripts";
import { firstVersion, isTooNew } from "./support";

/** Features that some of the oldest browsers lack, and why the pages work without each. */
const dispensable: Record<string, string> = {
  "html.global_attributes.autocapitalize": "Only a phone's keyboard heeds it.",
  "html.global_attributes.autofocus": "Only iOS lacks it, where the focus seldom matters.",
  "api.Window.beforeinstallprompt_event": "Without it, the app is installed from a menu.",
  "api.Window.beforeunload_event": "It only warns of a change that nothing would store.",
  "api.Navigator.wakeLock": "It is looked for first. Without it, the screen may sleep.",
  "api.WakeLock.request": "It comes with `wakeLock`.",
  "api.WakeLockSentinel.release": "It comes with `wakeLock`.",
  "api.WakeLockSentinel.released": "It comes with `wakeLock`.",
};

/** The project's files, and one more that holds the `sample`, with every feature declared. */
function compile(sample: string): ts.Program {
  const { config } = ts.readConfigFile("tsconfig.json", ts.sys.readFile);
  config.compilerOptions.lib = ["ESNext", "DOM", "DOM.Iterable"];
  const { options, fileNames } = ts.parseJsonConfigFileContent(config, ts.sys, resolve("."));
  const host = ts.createCompilerHost(options, true);
  host.readFile = (name) => (name === "sample.tsx" ? sample : ts.sys.readFile(name));
  return ts.createProgram([...fileNames, "sample.tsx"], options, host);
}

const program = compile(`
  export function sample(names: readonly string[], form: HTMLFormElement | null, own: { with(): void }) {
    const { findLast } = names;
    names.toSorted().at(0);
    form?.requestSubmit();
    form?.replaceChildren();
    own.with();
    requestIdleCallback(() => AbortSignal.timeout(1));
    addEventListener("scrollend", () => new Intl.Segmenter());
    return <search inert title={String.raw\`(?<!a)\`} />;
  }`);

const tooNewIn = (file?: ts.SourceFile) =>
  file ? featuresOfSource(file, program).filter(isTooNew) : [];

test("what is too new is found, however it is used", () => {
  expect(tooNewIn(program.getSourceFile("sample.tsx"))).toEqual([
    "javascript.regular_expressions.lookbehind_assertion",
    "javascript.builtins.Array.findLast",
    "javascript.builtins.Array.toSorted",
    "api.HTMLFormElement.requestSubmit",
    "api.Window.requestIdleCallback",
    "api.AbortSignal.timeout_static",
    "api.Element.scrollend_event",
    "javascript.builtins.Intl.Segmenter",
    "html.elements.search",
    "html.global_attributes.inert",
  ]);
  expect(tooNewInBuiltCode("a.toSorted().flat(), requestIdleCallback(b)")).toEqual([
    "javascript.builtins.Array.toSorted",
    "api.Window.requestIdleCallback",
  ]);
});

test("our scripts need nothing newer than the oldest browsers", () => {
  const uses = program
    .getRootFileNames()
    .filter((name) => name !== "sample.tsx")
    .flatMap((name) =>
      tooNewIn(program.getSourceFile(name)).map((path) => ({ path, file: relative(".", name) })),
    );
  const needed = uses.filter(({ path }) => !(path in dispensable));
  expect(needed.map(({ file, path }) => `${file}: ${path}`)).toEqual([]);
  expect(uses.map(({ path }) => path)).toEqual(expect.arrayContaining(Object.keys(dispensable)));
});

test("nor do the libraries that are built into the pages", async () => {
  // The offline app has all of the program's libraries, and more.
  const built = await build({
    logLevel: "error",
    resolve: { conditions: ["offline", ...defaultClientConditions] },
    worker: { rollupOptions: { external: ["#engine"] } },
    build: { write: false, minify: false },
  });
  const libraries = (built as Rollup.RollupOutput).output
    .flatMap((file) => (file.type === "chunk" ? Object.entries(file.modules) : []))
    .filter(([name]) => name.includes("node_modules"));
  const names = libraries.map(([name]) => name).join();
  for (const library of ["preact", "d3-zoom", "idb"]) expect(names).toContain(`/${library}/`);
  const found = tooNewInBuiltCode(libraries.map(([, { code }]) => code).join("\n"));
  // The first is only a namesake of a d3 scale's `range`, and fflate looks for the second first.
  expect(found.sort()).toEqual([
    "api.CSSCounterStyleRule.range",
    "javascript.builtins.Error.captureStackTrace",
  ]);
});

test("the notice shows in just the browsers that are older, and names the oldest", () => {
  const probes = {
    "(prefers-contrast)": "css.at-rules.media.prefers-contrast",
    "(contain: paint)": "css.properties.contain",
    "(mix-blend-mode: plus-lighter)": "css.properties.mix-blend-mode.plus-lighter",
  };
  const style = readFileSync("src/style/tooOld.css", "utf8");
  for (const probe of Object.keys(probes)) expect(style).toContain(probe);
  for (const [browser, oldest] of Object.entries(oldestBrowsers)) {
    const versions = Object.values(probes).map((path) => firstVersion(path, browser));
    expect(Math.max(...versions), browser).toBe(Number(oldest));
  }

  const { safari, safari_ios, firefox, chrome } = oldestBrowsers;
  const names = [`Safari ${safari}`, `iOS ${safari_ios}`, `Firefox ${firefox}`, `Chrome ${chrome}`];
  for (const file of ["index.html", "../docs/browsers.md"]) {
    const text = readFileSync(file, "utf8").replace(/\s+/g, " ");
    for (const name of names) expect(text, file).toContain(name);
  }
});
