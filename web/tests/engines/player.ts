// A player's hands and eyes, in either browser.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "vitest";
import type { Driver, Pixel } from "./driver";

declare global {
  /** In the page: what it has thrown, and what its policy has refused. */
  var faults: string[] | undefined;
}

/** Longer than the page takes two presses for a double tap. */
const pauseAfterPress = 400;

const controls = "a, button, label, summary";

// These run in the page.

function noteFaults() {
  if (globalThis.faults) return;
  globalThis.faults = [];
  addEventListener("error", ({ message }) => faults?.push(message));
  addEventListener("unhandledrejection", ({ reason }) => faults?.push(String(reason)));
  addEventListener("securitypolicyviolation", (event) => faults?.push(event.violatedDirective));
}

/** The middle of the first match whose words begin so, if it is in use and nothing covers it. */
function aimAt(selector: string, words: string): Pixel | null {
  // Words move as a font arrives.
  if (document.fonts.status === "loading") return null;
  for (const element of document.querySelectorAll(selector)) {
    const name = element.getAttribute("aria-label") ?? element.textContent ?? "";
    if (!name.trim().startsWith(words) || element.matches(":disabled, [aria-disabled=true]"))
      continue;
    for (const block of ["nearest", "center"] as const) {
      if (element instanceof HTMLElement) element.scrollIntoView({ block });
      const { left, top, width, height } = element.getBoundingClientRect();
      const [x, y] = [Math.round(left + width / 2), Math.round(top + height / 2)];
      // The map takes every press itself.
      const taker = element.closest("svg") ?? element;
      if (width > 0 && taker.contains(document.elementFromPoint(x, y))) return { x, y };
    }
  }
  return null;
}

function textIn(selector: string): string {
  const parts = [...document.querySelectorAll(selector)].map(
    (each) => each.shadowRoot?.querySelector("body") ?? each,
  );
  return parts
    .map((each) => each.textContent)
    .join(" ")
    .replace(/\s+/g, " ");
}

function dropFile(name: string, text: string) {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], name));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}

export class Player {
  private pictures = 0;

  constructor(
    readonly driver: Driver,
    /** Where its screenshots are kept. */
    readonly album: string,
  ) {}

  run<Given extends unknown[], Result>(script: (...given: Given) => Result, ...given: Given) {
    return this.driver.evaluate(`(${script})(...${JSON.stringify(given)})`) as Promise<Result>;
  }

  async open(address: string): Promise<void> {
    await this.driver.open(address);
    await this.run(noteFaults);
  }

  async reload(): Promise<void> {
    await this.expectNoFaults();
    await this.driver.reload();
    await this.run(noteFaults);
  }

  async expectNoFaults(): Promise<void> {
    expect(await this.run(() => faults?.splice(0))).toEqual([]);
  }

  text = (selector: string) => this.run(textIn, selector);

  /** To be awaited until the text is as expected. */
  sees = (selector: string) => expect.poll(() => this.text(selector), { message: selector });

  async find(selector: string, words = ""): Promise<Pixel> {
    let found: Pixel | null = null;
    const look = async () => (found = await this.run(aimAt, selector, words));
    await expect.poll(look, { message: `${selector} "${words}"` }).not.toBeNull();
    return found ?? { x: 0, y: 0 };
  }

  async press(words: string, selector = controls): Promise<void> {
    await this.driver.stroke(await this.find(selector, words));
    await sleep(pauseAfterPress);
  }

  /** By pixels right and down. Nothing may be selected by it. */
  async drag(selector: string, right: number, down: number): Promise<void> {
    const { x, y } = await this.find(selector);
    const along = (share: number) => ({
      x: Math.round(x + right * share),
      y: Math.round(y + down * share),
    });
    await this.driver.stroke({ x, y }, ...[0.25, 0.5, 0.75, 1].map(along));
    await sleep(pauseAfterPress);
    expect(await this.run(() => getSelection()?.type)).not.toBe("Range");
  }

  /** Types over what the field with that label holds. */
  async fill(label: string, text: string): Promise<void> {
    await this.press(label, "label");
    await this.run(() => (document.activeElement as HTMLInputElement).select());
    await this.driver.type(text);
  }

  drop = (name: string, text: string) => this.run(dropFile, name, text);

  /** Keeps a picture of the page on a laptop and on a phone. It must fit each, and be whole. */
  async look(name: string): Promise<void> {
    const stem = join(this.album, `${String(++this.pictures).padStart(2, "0")}-${name}`);
    await this.photograph(`${stem}.png`);
    await this.driver.resize(390, 760);
    await this.photograph(`${stem}-phone.png`);
    await this.sitAtLaptop();
  }

  async sitAtLaptop(): Promise<void> {
    await this.driver.resize(1280, 800);
    await sleep(pauseAfterPress);
  }

  private async photograph(file: string): Promise<void> {
    await sleep(pauseAfterPress);
    writeFileSync(file, await this.driver.screenshot());
    const excess = await this.run(() => document.documentElement.scrollWidth - innerWidth);
    expect.soft(excess, `the page's excess width in ${file}`).toBeLessThanOrEqual(0);
    const broken = await this.run(() =>
      [...document.images].filter((image) => image.naturalWidth === 0).map(({ src }) => src),
    );
    expect.soft(broken, `the images that are missing in ${file}`).toEqual([]);
  }
}
