import { rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { give } from "./files";
import { expectAccessible, serverTest, setUpClub } from "./harness";
import { button } from "./panels";
import { textOf } from "./text";

const club = setUpClub();
const { server } = club;

serverTest(
  "a save that is found or uploaded is given a side and a level, which the list shows",
  async () => {
    const { id } = await server.createGame({ scenario: "watling-street", mode: "shared" });
    const text = await (await server.request("POST", `/api/games/${id}/backup`)).text();
    await rename(join(server.folder, `${id}.jsonl`), join(server.folder, "Club night #2.jsonl"));
    const page = await club.open("#/", { screen: "phone" });
    const games = page.getByRole("list", { name: "Games" });
    await textOf(games).toContain(`${id}.jsonl, is missing`);
    await textOf(games).toContain("Club night #2.jsonl No link leads to this save");
    await rm(join(server.folder, `${id}.booking`));

    async function seat(side: string, level: string, verb: string) {
      for (const name of ["Against the computer", side, level])
        await page.getByRole("radio", { name }).check();
      await page.getByRole("dialog").getByRole("button", { name: verb }).click();
    }
    await button(page, "Seat afresh").click();
    await seat("I have the second", "Deep", "Seat");
    await textOf(games).toMatch(/^Watling Street.* Against the computer \(Deep\), as Romans /);
    expect(await games.getByRole("listitem").count()).toBe(1);

    await give(page, "Upload a save", { name: "save.jsonl", text });
    await seat("I have the first", "Quick", "Upload");
    await textOf(games).toContain("Against the computer (Quick), as Britons");
    await expectAccessible(page);
  },
);

test("on a laptop, a game can be started without scrolling", async () => {
  const page = await club.open("#/new");
  await page.setViewportSize({ width: 1280, height: 800 });
  const box = await button(page, "Start the game").boundingBox();
  expect(box && box.y + box.height).toBeLessThanOrEqual(800);
});
