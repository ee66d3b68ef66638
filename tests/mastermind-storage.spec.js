import { GAME, HANDS, fromResult, lead, played, upload, visit } from "./support/mastermind.js";
import { button, expect, open, saved, test } from "./support/test.js";

const figures = (page) => page.locator(".notes .figures dd");
const stored = (page) => page.evaluate(() => ({ ...localStorage }));
/** As version 1 exported it. It must open for ever. */
const EXPORT_1 = '{"format": "plyground-mastermind", "version": 1, "games": [\n  "sealed=07d5fa9ccf112a17&line=1122,3632&at=1798185600000&v=1"\n]}\n';

async function play(page, link, keys, count) {
  await open(page, link);
  await page.keyboard.type(keys);
  await expect(played(page)).toHaveCount(count);
}

test("the game in progress is resumed, and opening a link does not lose it", async ({ page }) => {
  await play(page, GAME, "1122\n1344\n", 2);
  await page.goto("about:blank");
  await open(page, "#/mastermind/play");
  await expect(played(page)).toHaveCount(2);

  await page.goto("#/mastermind/play?maker=friend&secret=1111");
  await expect(played(page)).toHaveCount(0);
  await page.keyboard.type("2222\n");
  await button(page, "Resume").click();
  await expect(played(page)).toHaveCount(2);
});

test("a second tab follows the first, and neither wipes the other's games", async ({ page, context }) => {
  await play(page, GAME, "1122\n", 1);
  const second = await context.newPage();
  await play(second, "#/mastermind/play", "1344\n", 2);
  await expect(played(page)).toHaveCount(2);

  await second.goto("#/mastermind/play?secret=1111");
  await expect(played(second)).toHaveCount(0);
  await second.keyboard.type("1111\n");
  await page.keyboard.type("3632\n");
  for (const tab of [page, second]) await expect(figures(tab)).toHaveText(["2", "2", "2", "2", "0"]);
});

test("damaged and newer records are left alone, and play goes on", async ({ page }) => {
  const foreign = { "plyground.mastermind.a": "\u0000{{", "plyground.mastermind.b": "sealed=07d5fa9ccf112a17&line=3632&at=1&v=2" };
  await open(page, "#/");
  await page.evaluate((items) => Object.assign(localStorage, items), foreign);
  await play(page, GAME, "3632\n", 1);
  await expect(page.getByText("Some saved games cannot be read")).toBeVisible();
  await expect(figures(page).first()).toHaveText("1");
  expect(await stored(page)).toMatchObject(foreign);
});

test("full storage keeps what it has, and play goes on", async ({ page }) => {
  await play(page, GAME, "1122\n", 1);
  const before = await page.evaluate(() => {
    for (let size = 2 ** 22, count = 0; size >= 1; ) {
      try {
        localStorage.setItem(`f${count++}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
    return localStorage.length;
  });
  await page.keyboard.type("1344\n1344\n3632\n");
  await expect(lead(page)).toHaveText("You cracked it in 4 guesses.");
  await expect(page.getByText("storage is full or blocked")).toBeVisible();
  expect(await page.evaluate(() => localStorage.length)).toBe(before);
});

test("with storage blocked, the link still carries the game", async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(window, "localStorage", { get: () => { throw new DOMException("blocked"); } }));
  await play(page, GAME, "1122\n", 1);
  await expect(page.getByText("storage is full or blocked")).toBeVisible();
  await page.reload();
  await expect(played(page)).toHaveCount(1);
});

test("an export of version 1 imports once, and exports again unchanged", async ({ page }) => {
  await open(page, "#/mastermind/play");
  await upload(page, "Import", `\ufeff${EXPORT_1.replaceAll("\n", "\r\n")}`);
  await expect(page.getByText("Added 1 game; 0 already here.")).toBeVisible();
  await upload(page, "Import", EXPORT_1);
  await expect(page.getByText("Added 0 games; 1 already here.")).toBeVisible();
  await page.reload();
  await expect(page.getByRole("img", { name: "Games won at each guess. 1: 0; 2: 1;" })).toBeVisible();
  expect(await saved(page, "Export")).toBe(EXPORT_1);

  for (const [text, cause] of [["{", "not JSON"], ["null", "not an export"], [EXPORT_1.replace(": 1", ": 2"), "not of version 1"]]) {
    await upload(page, "Import", text);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
  await expect(figures(page).first()).toHaveText("1");
});

test("a day that was begun here and won elsewhere is kept both ways, and the page says which counts", async ({ page }) => {
  const daily = "maker=daily&date=2026-12-25";
  const warning = page.getByText("Export your games to keep a copy.");
  await open(page, `#/mastermind/play?${daily}`);
  await expect(warning).toHaveCount(0);
  await page.keyboard.type("3344\n");
  await expect(warning).toBeVisible();

  const won = EXPORT_1.replace(/sealed.*3632/, `${daily}&line=1122,1251`);
  await upload(page, "Import", won);
  await expect(page.getByRole("status").filter({ hasText: "Added 1 game" })).toContainText("both are kept. The first to be finished counts: won in 2 guesses.");
  await upload(page, "Import", won);
  await expect(page.getByText("Added 0 games; 1 already here.")).toBeVisible();

  await page.reload();
  await expect(figures(page).nth(1)).toHaveText("1");
  await page.getByText("Games played in several ways").click();
  await expect(page.getByText("Kept: unfinished after 1 guess")).toBeVisible();
  await page.locator(".versions li", { hasText: "Counts" }).getByRole("button").click();
  await expect(lead(page)).toHaveText("You cracked it in 2 guesses.");
  expect((await saved(page, "Export")).match(/line=[\d,]+/g).sort()).toEqual(["line=1122,1251", "line=3344"]);
});

test("a match of two is resumed between its rounds", async ({ page }) => {
  await play(page, "#/mastermind/play?maker=pass", "3632\n1122\n3632\n", 2);
  await fromResult(page, HANDS.keyboard, "Swap roles");
  await visit(page, "Methods", "Play");
  await expect(lead(page)).toContainText("Player 1 has 2, Player 2 has 0.");
});
