// Asks the engine thousands of questions, a third of which it refuses, and prints a digest of its
// answers for each scenario. It uses nothing of Node's or a browser's, so that any shell can run it.

import load from "#engine";
import type { Files } from "../src/offline/worker/files";
import type { Task, Update } from "../src/protocol/generated";

const scenarios = ["crossroads", "watling-street", "tyre", "marnon-castle", "alexander-v-darius"];

const textOf = (bytes: Uint8Array) => Array.from(bytes, (it) => String.fromCharCode(it)).join("");

function filesInMemory(): Files {
  const files = new Map([["host.key", [107]]]);
  const inMemory: Pick<Files, "names" | "modified" | "read" | "write"> = {
    names: () => [...files.keys()],
    modified: (name) => (files.has(name) ? 1 : undefined),
    read: (name) => Uint8Array.from(files.get(name) ?? []),
    write: (name, kept, bytes) =>
      void files.set(name, (files.get(name) ?? []).slice(0, kept).concat([...bytes])),
  };
  return inMemory as Files;
}

export async function interrogate(wasm: ArrayBuffer, print: (line: string) => void) {
  const engine = new (await load({ wasm })).Engine(filesInMemory(), () => {});
  let digest = 0;
  let refusals = 0;
  function hear(text: string) {
    if (text.includes('"error"')) ++refusals;
    for (let at = 0; at < text.length; ++at) digest = (digest * 31 + text.charCodeAt(at)) | 0;
  }
  function finish() {
    do engine.settle();
    while (engine.work());
  }
  function create(game: object): string {
    let answer = "";
    const request = { method: "POST", path: "/api/games", bearer: "k", browser: "" };
    engine.handle({ ...request, body: JSON.stringify(game) }, ({ body }) => {
      answer = textOf(body);
    });
    finish();
    return answer;
  }

  function play(scenario: string, mode: "umpire" | "shared") {
    const updates: Update[] = [];
    let answer: unknown;
    const channel = engine.connect(JSON.parse(create({ scenario, mode, seed: "1" })).token, "", {
      send(text) {
        hear(text);
        const message = JSON.parse(text);
        if (message.type === "update") updates.push(message);
        else answer = message.answer;
      },
      close: () => print("The game was closed."),
    });
    finish();
    function say(message: object) {
      const revision = updates.at(-1)?.status.revision;
      channel?.receive(JSON.stringify({ id: 1, revision, ...message }));
      finish();
      return answer;
    }
    const handles = updates[0]?.steps[0]?.units.map(({ handle }) => handle) ?? [];
    for (let step = 0; step < 48; ++step) {
      const units = [5 * step, -1 - step].map((at) => handles.at(at % handles.length));
      const tasks = say({ type: "tasks", units });
      const verbs = Array.isArray(tasks) ? tasks.map(({ verb }: Task) => verb) : [];
      for (const verb of [...verbs, "charge", "shoot", "move"]) {
        say({ type: "preview", command: `${verb} ${units.join(" ")}` });
        say({ type: "preview", command: `${verb} ${units[0]} x=1` });
      }
      if (step % 4 > 0) continue;
      say(mode === "umpire" ? { type: "command", command: "next" } : { type: "delegate" });
      say({ type: "dice", answer: "all" });
    }
  }

  for (const text of ["", "a = [", "rules = 'marnon'\nx = 1"])
    hear(create({ scenario: { name: "bad.toml", text }, mode: "shared" }));
  for (const scenario of scenarios) {
    play(scenario, "umpire");
    play(scenario, "shared");
    print(`${scenario}: ${refusals} refusals, ${digest}`);
  }
}
