// `astragal serve --open`, with a script in place of the browser.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, onTestFinished } from "vitest";
import { program, serverTest } from "./harness";

serverTest("a browser that outlasts Astragal holds neither its port nor its output", async () => {
  const folder = mkdtempSync(join(tmpdir(), "astragal-launch-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const browser = `#!/bin/sh\necho chatter\necho $$ >"${folder}/pid"\nexec sleep 60\n`;
  writeFileSync(join(folder, "xdg-open"), browser, { mode: 0o700 });

  const server = spawn(program, ["serve", "--open", "--json", "--port", "0", "--games", folder], {
    env: { ...process.env, PATH: `${folder}:${process.env.PATH}` },
    stdio: ["ignore", "pipe", "ignore"],
  });
  onTestFinished(() => void server.kill());
  const output = text(server.stdout);
  const browserPid = () => Number(readFileSync(join(folder, "pid"), "utf8"));
  await expect.poll(browserPid).toBeGreaterThan(0);
  const pid = browserPid();
  onTestFinished(() => void process.kill(pid));
  server.kill();
  await once(server, "exit");

  const { links } = JSON.parse(await output);
  await expect(fetch(links)).rejects.toMatchObject({ cause: { code: "ECONNREFUSED" } });
});
