import { PHONE, button, enter, expect, expectOutput, middle, open, test } from "./support/test.js";

const working = (page) => page.locator(".working").last();
const part = (page, name) => page.getByRole("region", { name });

/** Presses squares of a part's grid. */
async function press(region, ...squares) {
  for (const square of squares) await region.locator(`[id=square-${square}]`).click();
}

test("the calculator simplifies step by step, and says who wins and how", async ({ page }) => {
  await open(page, "#/value");
  await expectOutput(page, "value", "1/2");
  await expect(page.locator(".starts")).toContainText("Left wins by moving to 0.");
  await button(page, "Step forward").click();
  await expect(working(page)).toContainText("option −1 is dominated by 0");
  await page.keyboard.press("PageDown");
  await expect(working(page)).toContainText("option ∗ reverses through 0");
  await expect(page.getByRole("treeitem", { name: "Left’s option ∗, which goes" })).toBeVisible();
});

test("the palette types at the caret, and an error points at its character", async ({ page }) => {
  await open(page, "#/value?game=1");
  await page.getByRole("textbox", { name: "Game" }).fill("");
  for (const key of ["Braces", "Star"]) await page.getByTitle(key, { exact: true }).click();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.type("0");
  await page.getByTitle("Work it out").click();
  await expectOutput(page, "value", "v");
  await enter(page, "Game", "{1|<b>}");
  await expect(page.getByRole("alert")).toContainText("“<” at character 4");
  await expect(page.locator(".pointer mark")).toHaveText("<");
  await expect(page.locator("output")).toHaveCount(0);
  await enter(page, "Game", "* + domineering(9x9)");
  await expect(page.getByRole("alert")).toContainText("limit");
  await expect(page.locator(".pointer mark")).toHaveText("d");
});

test("the thermograph cools a game until it freezes", async ({ page }) => {
  await open(page, "#/value?game={2|-1}&view=heat&cool=1");
  await expectOutput(page, "temperature", "3/2");
  await expect(page.getByRole("img", { name: /number line/ })).toHaveAccessibleName(/from -1 \(included\) to 2 \(included\)/);
  await expect(working(page)).toContainText("it is {1|0}.");
  await page.getByRole("slider", { name: "Cooling" }).press("End");
  await expect(working(page).getByRole("math").last()).toHaveAccessibleName("1/2");
});

test("painting a grid splits it into labelled regions", async ({ page }) => {
  await open(page, "#/value/boards?game=domineering(2x5)");
  await expectOutput(page, "value", "1/2");
  const [from, to] = await Promise.all(["c1", "c2"].map((name) => middle(page.locator(`#square-${name}`))));
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 5 });
  await page.mouse.up();
  await expect(page.locator(".region-value")).toHaveText(["±1", "±1"]);
  await press(part(page, "Domineering"), "e1");
  await expect(page.locator(".region-value")).toHaveText(["±1", "∗"]);
  await expect(page).toHaveURL(/game=domineering\(\.\.%23\.\.\/\.\.%23\.%23\)/);
});

test("boards are drawn and added, and their sum is played", async ({ page }) => {
  await open(page, "#/value/boards?game=hackenbush()");
  await button(page, "Green").click();
  await press(part(page, "Hackenbush"), "a1", "b2", "c2", "d1");
  await expectOutput(page, "value", "*");
  await button(page, "Nim").click();
  await expectOutput(page, "value", "*7");
  await press(part(page, "Nim"), "b2");
  await expect(page.locator(".binary")).toContainText("Nim-sum 1");
  await button(page, "Toads").click();
  await press(part(page, "Toads"), "c1");
  await button(page, "Kayles").click();
  await press(part(page, "Kayles"), "c1");
  await expect(page.getByRole("textbox", { name: "Game" })).toHaveValue(/nim\(3,2\) \+ toads\(TTTFF\) \+ kayles\(2,2\)$/);
  await expectOutput(page, "outcome", "P");
  await page.getByRole("link", { name: "Play it" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("A sum of 4 games");
  await page.goBack();
  await expectOutput(page, "value", "0");
});

test("two games are compared by their difference, which can be played", async ({ page }) => {
  await open(page, "#/value/compare?game=hackenbush(BR)+hackenbush(BR)&other=1");
  await expectOutput(page, "relation", "=");
  await enter(page, "H", "over + under");
  await expect(page.getByRole("alert")).toContainText("only stoppers");
  await enter(page, "H", "hackenbush(BG)");
  await expectOutput(page, "relation", "||");
  await page.getByRole("link", { name: "Play G − H" }).click();
  await expect(page).toHaveURL(/play\?game=hackenbush\(BR\)\+hackenbush\(BR\)\+hackenbush\(RG\)/);
});

test("birthdays count the numbers and the games", async ({ page }) => {
  await open(page, "#/value/birthdays");
  await expectOutput(page, "numbers", 15);
  await page.getByRole("link", { name: "All games" }).click();
  await expect(page.locator(".pill")).toHaveCount(22);
  await button(page, "Step forward").click();
  await expectOutput(page, "games", 1474);
  await page.getByRole("link", { name: /^↑∗ = / }).click();
  await expectOutput(page, "value", "^*");
});

test("a heap game shows its period, the mex behind an entry, and misère play", async ({ page }) => {
  await open(page, "#/heaps?code=Kayles&sum=1,1");
  await expectOutput(page, "preperiod", 71);
  await expectOutput(page, "outcome", "P");
  await expectOutput(page, "misere_outcome", "N");
  await button(page, "5").click();
  await expect(page.locator(".mex .least dt")).toHaveText("4");
  await expect(page.locator(".entries-table .chosen")).toHaveText(["5", "4", "1", "4146"]);
  await enter(page, "Code", "0.6");
  await expect(page.locator(".lead")).toContainText("prove no period");
  await enter(page, "Code", "0.9");
  await expect(page.getByRole("alert")).toContainText("0 to 7");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the input and the value are on the first screen", async ({ page }) => {
    await open(page, "#/value?game=on+off");
    await expectOutput(page, "outcome", "D");
    await expect(page.getByRole("textbox", { name: "Game" })).toBeInViewport();
  });
});
