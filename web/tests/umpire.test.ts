import { expect, test } from "vitest";
import { card, clock, desk, enter, log, openTable, wanted } from "./desk";
import { expectAccessible, serverTest, setUpClub } from "./harness";
import { textOf } from "./text";

const club = setUpClub();

test("a Hail Caesar melee takes 18 keys, and its results stay on the roster", async () => {
  const { page } = await openTable(club, "watling-street");
  // The warband hits 6 times and once more on its re-rolls; the Romans save 4, and lose 3.
  // They hit 3 times; the warband saves 1, and loses 2. The test is 6 − 1: back in disorder.
  const keys = await enter(page, "b6 r4", "6", "1", "4", "3", "1", "6");
  await textOf(card(page, "R4")).toMatch(/3\/6 .*fights B6 .*disordered/);
  await textOf(card(page, "B6")).toMatch(/2\/6 .*fights R4 .*wild fighters spent/);
  // Half a second for each key leaves 6 of the 15 seconds to spare.
  expect(keys).toBe(18);

  // HC-3, HC-4: sustained dice now, and 1 more to hit for having won.
  await enter(page, "b6 r4");
  await textOf(wanted(page)).toMatch(/B6.* 6 dice.* 3\+/);
  await expectAccessible(page);
});

test("a Successors melee takes 10 keys, and leaves a morale test due", async () => {
  const { page } = await openTable(club, "crossroads");
  // SU-26: the Galatians' 2 kills are doubled. They lose 3 of 12, which is the 25% of SU-32.
  expect(await enter(page, "p4 s3", "2", "3")).toBe(10);
  await textOf(card(page, "S3")).toContain("28/32");
  await textOf(card(page, "P4")).toContain("9/12");
  await expectAccessible(page);

  await page.getByRole("button", { name: /Morale test.*P4/ }).click();
  await textOf(desk(page)).toContain("Yes 83%");
  await enter(page, "");
  await textOf(wanted(page)).toContain("2+");
  await enter(page, "1");
  await textOf(card(page, "P4")).toContain("routing");
});

test("what is typed ahead of a slow server reaches the handful that it was meant for", async () => {
  const { page } = await openTable(club, "crossroads");
  await club.server.whileStopped(() => enter(page, "p4 s3", "561234", "3"));
  await textOf(card(page, "S3")).toContain("28/32");
  await textOf(card(page, "P4")).toContain("9/12");
  expect(await log(page).getByRole("img").count()).toBe(6);
});

test("the odds follow what is ticked", async () => {
  const { page } = await openTable(club, "crossroads");
  await card(page, "P4").click();
  await card(page, "S3").click();
  // 6 dice that kill on 5+, doubled; on 4+ from the flank; and not doubled without a charge.
  const galatians = page.locator(".forecast", { hasText: "P4" });
  await textOf(galatians).toContain("mean 4.00");
  await page.getByRole("radio", { name: "Flank" }).check();
  await textOf(galatians).toContain("mean 6.00");
  await page.getByRole("checkbox", { name: "Charging" }).uncheck();
  await textOf(galatians).toContain("mean 3.00");
  await expectAccessible(page);

  await page.getByRole("button", { name: "Resolve" }).click();
  await textOf(wanted(page)).toMatch(/6 dice.* 4\+/);
  // Going back from the first handful finds the form as it was left.
  await page.keyboard.press("Escape");
  await textOf(galatians).toContain("mean 3.00");
});

serverTest("a forecast asks once, and for one outcome until more are wanted", async () => {
  const { page } = await openTable(club, "watling-street");
  const asked: string[] = [];
  page.on("request", (request) => {
    if (request.url().endsWith("/odds")) asked.push(request.postData() ?? "");
  });
  await card(page, "B6").click();
  await card(page, "R4").click();
  const finish = page.locator(".forecast", { hasText: "to the finish" });
  const uphill = page.getByRole("checkbox", { name: "Uphill" }).first();
  await textOf(finish).toContain("Defender breaks");
  const level = await finish.innerText();
  await uphill.check();
  await expect.poll(() => finish.innerText()).not.toBe(level);
  await uphill.uncheck();
  await expect.poll(() => finish.innerText()).toBe(level);
  expect(asked).toEqual([...new Set(asked)]);
  expect(asked.filter((body) => !body.includes('"outcome"'))).toEqual([]);

  await finish.getByText("More odds").click();
  await textOf(finish).toContain("Attacker casualties");
});

test("a Successors melee has its odds to the finish", async () => {
  const { page } = await openTable(club, "crossroads", { screen: "phone" });
  await card(page, "P4").click();
  await card(page, "S3").click();
  const finish = page.locator(".forecast", { hasText: "P4 attacks S3: to the finish" });
  await textOf(finish).toMatch(/Attacker breaks \d+%.*Defender breaks \d+%/);
  await expectAccessible(page);
});

test("words on the line tick boxes and name supports", async () => {
  const { page } = await openTable(club, "watling-street");
  await enter(page, "b6 r4 uphill");
  await textOf(page.getByRole("alert")).toContain("could be B6.uphill or R4.uphill");

  await page.keyboard.press("Escape");
  await enter(page, "b6 r4 -charging b7");
  await textOf(wanted(page)).toMatch(/B6.* 9 dice.* 4\+/);
  // With no misses to roll again, the saves come next, and then the support's 2 short dice.
  await enter(page, "9", "9");
  await textOf(wanted(page)).toMatch(/B7.* 2 dice/);
});

test("a charge is fought later, as the first thing due", async () => {
  const { page } = await openTable(club, "crossroads");
  await enter(page, "p4 s3 charge");
  await textOf(page.getByRole("region", { name: "Due" })).toMatch(/Melee.*: P4 .* against S3/);
  await enter(page, "d", "1", "0");
  await textOf(card(page, "S3")).toContain("30/32");
  await enter(page, "d");
  await textOf(page.getByRole("alert")).toBe("Nothing is due.");
});

test("an order goes to a group", async () => {
  const { page } = await openTable(club, "watling-street");
  // HC-32: 7 is 2 under Boudica's leadership.
  await enter(page, "n", "b1 order b2", "7");
  await textOf(log(page)).toMatch(/and its group.*two moves/);
  await textOf(card(page, "B2")).toContain("ordered");
});

test("a handful that cannot be is refused, and one mistyped is taken back", async () => {
  const { page } = await openTable(club, "crossroads");
  await enter(page, "p4 s3", "7");
  await textOf(page.getByRole("alert")).toBe("Give 6 faces from 1 to 6, or a count from 0 to 6.");
  await enter(page, "5");
  await textOf(wanted(page)).toContain("8 dice");
  await page.keyboard.press("Escape");
  await enter(page, "1", "0");
  await textOf(card(page, "S3")).toContain("30/32");
  await textOf(card(page, "P4")).toContain("12/12");
});

test("Enter alone rolls a handful, and “a” rolls the rest", async () => {
  const { page } = await openTable(club, "watling-street");
  await enter(page, "b6 r4", "");
  await expect.poll(() => desk(page).getByRole("log").getByRole("img").count()).toBe(9);
  await enter(page, "a");
  await textOf(log(page)).toContain("B6 (Warband) charges the front of R4");
});

test("a shot that counts sixes asks for them", async () => {
  const { page } = await openTable(club, "watling-street");
  await enter(page, "r11 b6 shoot", "2");
  await page.getByRole("textbox", { name: "How many of the 2 are sixes?" }).waitFor();
  // With no six there is no test (HC-37), so the saves end it.
  await enter(page, "0", "1");
  await textOf(card(page, "B6")).toContain("1/6");
  await textOf(card(page, "R11")).toContain("has shot");
});

test("it keeps the turn and the phase, and a double click moves on by one", async () => {
  const { page } = await openTable(club, "watling-street");
  await page.getByRole("button", { name: "Next phase" }).click();
  await textOf(clock(page)).toBe("Turn 1 of 16 Britons Command");
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  // The correction only shows that every key has been dealt with.
  await enter(page, "n", "n", "n", "r4 correct cas=1");
  await textOf(card(page, "R4")).toContain("1/6");
  await textOf(clock(page)).toBe("Turn 1 of 16 Romans Command");
});

test("the log tells of each correction and each step taken back", async () => {
  const { page } = await openTable(club, "watling-street");
  await enter(page, "r4 correct cas=6 dis");
  await textOf(card(page, "R4")).toMatch(/6\/6 .*shaken disordered/);
  await textOf(log(page)).toContain("casualties from 0 to 6, disordered from no to yes");

  await enter(page, "u");
  await textOf(card(page, "R4")).toMatch(/0\/6 hurt Pilum, Drilled$/);
  await textOf(log(page)).toMatch(/takes back/);

  await page.getByRole("button", { name: "Correct the turn" }).click();
  await page.getByRole("textbox", { name: "Turn", exact: true }).fill("3");
  await page.getByRole("combobox", { name: "Phase" }).selectOption("shooting");
  await page.getByRole("button", { name: "Apply" }).click();
  await textOf(clock(page)).toBe("Turn 3 of 16 Britons Shooting");
});

test("it warns that an army is about to break, and then names the winner", async () => {
  const { page } = await openTable(club, "crossroads");
  // SU-37: the phalanx is worth 128 of the Seleucids' 240.
  await enter(page, "n", "6", "1", "s3 correct status=routing");
  await textOf(desk(page)).toContain("The army of Seleucids breaks if the turn ends like this.");
  // Its rally test is passed over.
  await enter(page, "n", "n", "n", "n", "n");
  await page.getByRole("button", { name: "Go on anyway" }).click();
  await textOf(clock(page)).toContain("March");
  await enter(page, "n");
  await page.getByRole("heading", { name: "Victory for Pergamon" }).waitFor();
  await expectAccessible(page);
});

test("thumbs alone settle a melee on a phone", async () => {
  const { page } = await openTable(club, "crossroads", { screen: "phone" });
  await expectAccessible(page);
  await card(page, "P4").tap();
  await card(page, "S3").tap();
  await textOf(desk(page)).toContain("mean 4.00");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Resolve" }).tap();

  const two = page.getByRole("group", { name: "How many scored 5+" }).getByText("2");
  const box = await two.boundingBox();
  expect(Math.min(box?.width ?? 0, box?.height ?? 0)).toBeGreaterThanOrEqual(44);
  await expectAccessible(page);
  await two.tap();

  await textOf(wanted(page)).toContain("8 dice");
  await page.getByRole("radio", { name: "Faces" }).tap();
  const faces = page.getByRole("group", { name: "Faces" });
  for (const name of "14235162") await faces.getByRole("button", { name }).tap();
  await textOf(card(page, "S3")).toContain("28/32");
  await textOf(card(page, "P4")).toContain("9/12");

  await page.getByRole("button", { name: "Take back" }).tap();
  await textOf(card(page, "P4")).toContain("12/12");
});

serverTest("a restart in mid-melee loses no handful", async () => {
  const { page } = await openTable(club, "crossroads");
  await enter(page, "p4 s3", "2");
  await textOf(wanted(page)).toContain("8 dice");
  await club.server.kill();
  await page.getByText("Reconnecting").waitFor();
  await club.server.start();
  await page.getByText("Reconnecting").waitFor({ state: "hidden" });
  await enter(page, "3");
  await textOf(card(page, "S3")).toContain("28/32");
  await textOf(card(page, "P4")).toContain("9/12");
});

test("a step that cannot be saved is dropped, and the page says why", async () => {
  const { page } = await openTable(club, "crossroads");
  await club.server.whileDiskIsFull(async () => {
    await enter(page, "p4 s3");
    await textOf(page.getByRole("alert")).toMatch(
      /back at its last saved step: .*(booking|storage is full)/,
    );
  });

  await page.keyboard.press("Escape");
  await enter(page, "p4 s3", "2", "3");
  await textOf(card(page, "S3")).toContain("28/32");
});

test("the screen stays awake at a table, and only there", async () => {
  const { page } = await openTable(club, "crossroads");
  await page.addInitScript(() => {
    navigator.wakeLock.request = async () => {
      document.documentElement.dataset.awake = "";
      const release = async () => void delete document.documentElement.dataset.awake;
      return { released: false, release } as WakeLockSentinel;
    };
  });
  await page.reload();
  await page.locator("[data-awake] .umpire").waitFor();
  await page.getByRole("link", { name: "Astragal: home" }).click();
  await page.locator("html:not([data-awake])").waitFor();
});

serverTest("a spectator follows the rosters, and has no desk", async () => {
  const { game, page } = await openTable(club, "crossroads");
  const { url } = await club.server.invite(game, "spectator");
  const watcher = await club.open(url, { isHost: false });
  await enter(page, "p4 s3", "2", "3");
  await textOf(card(watcher, "S3")).toContain("28/32");
  expect(await desk(watcher).count()).toBe(0);
  await expectAccessible(watcher);
});

test("a rule's id in the log opens its text and origin", async () => {
  const { page } = await openTable(club, "crossroads");
  await enter(page, "p4 s3", "2", "3");
  await log(page).getByRole("button", { name: "SU-26" }).first().click();
  await textOf(page.getByRole("dialog")).toMatch(
    /Gauls multiply their kills by 2.*From the source/,
  );
});

test("an elite unit's roll between two turns takes a modifier", async () => {
  const { page } = await openTable(club, "watling-street");
  await enter(page, "n", "r1 correct disordered", "n", "n");
  await textOf(clock(page)).toContain("Melee");
  await page.getByRole("button", { name: "Modify the next roll…" }).click();
  await enter(page, " R1.modifier=2");
  await textOf(wanted(page)).toMatch(/R1.* 2\+/);
});
