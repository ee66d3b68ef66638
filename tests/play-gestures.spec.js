// On the boards of #/play, one gesture does one thing, and no game is lost to a control.
import { PHONE, button, doubleTap, drag, enter, expect, expectAccessible, expectOutput, middle, open, swipe, test } from "./support/test.js";

const played = (page) => page.locator(".record li");
const square = (page, name) => page.locator(`#square-${name}`);
const between = (page, ...names) => Promise.all(names.map((name) => middle(square(page, name))));
const scrolled = (page) => page.evaluate(() => scrollY);
const wayBack = (page) => page.getByRole("link", { name: "Back to your last game" });

test("Sylver coinage has every coin on its board, and counts the moves that are there", async ({ page }) => {
  await open(page, "#/play?game=sylver&against=friend");
  await expectOutput(page, "legal_moves", 99);
  for (const line of ["5,132", "255,2", "17,254,253"]) {
    await page.goto(`#/play?game=sylver&against=friend&line=${line}`);
    await expect.poll(async () => (await page.locator(".mint .named").allTextContents()).sort()).toEqual(line.split(",").sort());
    await expectOutput(page, "legal_moves", await page.locator(".mint .nameable").count());
  }
  await page.goto("#/play?game=sylver&against=perfect");
  await enter(page, "Or name", "5");
  await expect(played(page)).toHaveCount(2, { timeout: 30_000 });
  await expect(page.locator(".mint .named.right")).toHaveText(await played(page).last().innerText());
});

test("a game in progress comes back after New game, another game or a slip in its name", async ({ page }) => {
  await open(page, "#/play?game=domineering(3x3)&against=friend&line=b2-b1");
  await expect(wayBack(page)).toHaveCount(0);
  await page.getByText("Change the game").click();
  for (const replace of [
    () => button(page, "New game").click(),
    () => page.getByLabel("Who starts").selectOption("right"),
    () => page.getByRole("switch", { name: "Misère" }).click(),
    () => enter(page, "Type a game", "chekers"),
    () => page.getByRole("link", { name: "All games" }).click(),
  ]) {
    await replace();
    await expect(played(page)).toHaveCount(0);
    await wayBack(page).click();
    await expect(played(page)).toHaveText(["b2-b1"]);
  }
  await button(page, "Undo").click();
  await expect(played(page)).toHaveCount(0);
  await expect(wayBack(page)).toHaveCount(0);
});

test("a dragged piece follows the pointer, and goes back if it is dropped where it cannot go", async ({ page }) => {
  await open(page, "#/play?game=phutball(9,9)&against=friend&line=f6");
  const [ball, away] = await between(page, "e5", "b2");
  await page.mouse.move(...ball);
  await page.mouse.down();
  await page.mouse.move(...away, { steps: 4 });
  const [x, y] = await middle(page.locator(".carried"));
  expect(Math.hypot(x - away[0], y - away[1])).toBeLessThan(3);
  await page.mouse.up();
  await expect(page.locator(".carried")).toHaveCount(0);
  await drag(page, ball, await middle(square(page, "f6")));
  await expect(played(page)).toHaveText(["f6", "jump-ne"]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  for (const [game, place] of [
    ["connect4(5,4)", "#square-c4"],
    ["nim(5)", "#square-a5"],
    ["toads(TT..FF)", ".carry-handle"],
    ["hackenbush(G,G,G)", ".targets"],
    ["dots(3,2)", ".targets"],
    ["*3", ".abstract .button >> nth=-1"],
  ]) {
    test(`a double tap makes one move of ${game}`, async ({ page }) => {
      await open(page, `#/play?game=${game}&against=friend`);
      await doubleTap(page, page.locator(place));
      await expect(played(page)).toHaveCount(1);
    });
  }

  test("a double tap is one move against the computer and one New game, but two Undos", async ({ page }) => {
    await open(page, "#/play?game=connect4(5,4)&against=beginner&line=a,a");
    await doubleTap(page, square(page, "c4"));
    await expect(played(page)).toHaveCount(4);
    await doubleTap(page, button(page, "Undo"));
    await expect(played(page)).toHaveCount(0);
    await page.goto("#/play?game=tictactoe&against=friend&line=a1,b1,a2,b2,a3");
    await doubleTap(page, button(page, "New game"));
    await page.goBack();
    await expectOutput(page, "winner", "first");
  });

  test("a finger drags a goose, the fox, the ball and a toad", async ({ page }) => {
    await open(page, "#/play?game=foxgeese(d8)&against=friend");
    await swipe(page, await between(page, "e1", "d2"));
    await expect(played(page)).toHaveCount(1);
    await swipe(page, await between(page, "d8", "c7"));
    await expect(played(page)).toHaveText(["e1-d2", "d8-c7"]);

    await page.goto("#/play?game=phutball(9,9)&against=friend&line=e4");
    await expect(played(page)).toHaveText(["e4"]);
    await swipe(page, await between(page, "e5", "e3"));
    await expect(played(page)).toHaveText(["e4", "jump-s"]);

    await page.goto("#/play?game=toads(T.TF.)&against=friend");
    await expect(page.locator(".carry-handle")).toHaveCount(2);
    const { x, y, width } = await page.locator(".carry-handle").last().boundingBox();
    await swipe(page, [[x + width / 2, y + width / 2], [x + 2.5 * width, y + width / 2]]);
    await expect(played(page)).toHaveText(["3"]);
  });

  test("a finger anywhere else on the board scrolls the page", async ({ page }) => {
    await open(page, "#/play?game=phutball(9,9)&against=friend&line=e4");
    await swipe(page, await between(page, "b2", "b8"));
    await expect.poll(() => scrolled(page)).toBeGreaterThan(50);
    await expect(played(page)).toHaveCount(1);
  });

  test("a game from the end of the gallery opens at the top, and Back returns to its place", async ({ page }) => {
    await open(page, "#/play");
    const last = page.locator(".gallery li a").last();
    await last.tap();
    await expect(page.locator(".lab.play h1")).toBeInViewport();
    expect(await scrolled(page)).toBe(0);
    await page.goBack();
    await expect(last).toBeInViewport();
  });

  for (const [settings, cause] of [["game=chekers", "is not a game"], ["game=connect4&line=d,z&hints=on", "Move 2"]]) {
    test(`${settings} shows its alert and no result`, async ({ page }) => {
      await open(page, `#/play?${settings}`);
      await expect(page.getByRole("alert")).toContainText(cause);
      await expect(page.getByRole("alert")).toBeInViewport();
      await expect(page.locator("output")).toHaveCount(0);
      await expect(page.getByRole("heading", { level: 1 })).not.toContainText("Tic");
      await expectAccessible(page);
    });
  }
});
