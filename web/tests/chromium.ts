// The browser that the tests drive, and the screens and hands that they give it.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

export const screens = {
  desktop: { viewport: { width: 1360, height: 860 } },
  phone: { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true },
};

/** The headless shell needs a third less processor time than the whole browser. */
function findChromium(): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = folders.map((each) => join(each, "chromium-headless-shell"));
  const found = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!found) throw new Error("Install chromium-headless-shell, or name a Chromium in $CHROMIUM.");
  return found;
}

export const launchOptions = () => ({
  executablePath: findChromium(),
  args: [
    "--disable-gpu",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
  ],
});

declare global {
  /** In a test's page: the milliseconds between one press and the next. */
  var pauseBeforePress: number;
}

/**
 * Runs in each page. Playwright's clicks come faster than any hand's, and as unevenly as the machine
 * is busy, so events are dated by a clock that moves on as the pointer is aimed. The two halves of
 * a `dblclick` share one aim, and so are a double click still.
 */
export function keepHumanTime() {
  let now = 0;
  globalThis.pauseBeforePress = 1000;
  const aim = ({ type, pointerType }: PointerEvent) => {
    if (type === (pointerType === "touch" ? "pointerdown" : "pointermove")) now += pauseBeforePress;
  };
  addEventListener("pointermove", aim, true);
  addEventListener("pointerdown", aim, true);
  for (const type of ["pointerdown", "pointerup"]) {
    addEventListener(
      type,
      (event) => Object.defineProperty(event, "timeStamp", { value: now }),
      true,
    );
  }
}
