import { expect, test } from "vitest";
import { scenario } from "./areas";
import { acting, endPhase, startGame } from "./field";
import { setUpClub } from "./harness";
import { keep } from "./keep";
import { button } from "./panels";

const club = setUpClub();

test("night does not dim the handles of the walls", async () => {
  const { page } = await startGame(club, { scenario: keep });
  await acting(page, () => button(page, "Done buying").click());
  await endPhase(page);
  while (!(await page.locator(".map-night").count()))
    await acting(page, () => button(page, "One turn").click());
  // Night is multiplied into all that is painted before it.
  const lit = await page.locator(".map-night ~ * .map-work-handle text").allTextContents();
  expect(lit).toEqual(["W1", "W2", "W3", "W4"]);
});

test("on a phone, no labels of a diagram overlap, however little room it has", async () => {
  const { page } = await startGame(club, { scenario }, { screen: "phone" });
  await page.setViewportSize({ width: 390, height: 664 });
  await button(page, "Log").tap();
  const map = page.locator(".map");
  await expect.poll(async () => (await map.boundingBox())?.height).toBeLessThan(220);
  const clashes = await map.evaluate(async (shown) => {
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    const names = [...shown.querySelectorAll(".map-district text")];
    const others = [...shown.querySelectorAll(".map-district text, .map-placard")];
    const meet = (a: DOMRect, b: DOMRect) =>
      a.left < b.right && b.left < a.right && a.top + 2 < b.bottom && b.top + 2 < a.bottom;
    return names.flatMap((name) =>
      others
        .filter((other) => other !== name)
        .filter((other) => meet(name.getBoundingClientRect(), other.getBoundingClientRect()))
        .map((other) => `${name.textContent} / ${other.textContent}`),
    );
  });
  expect(clashes).toEqual([]);
});
