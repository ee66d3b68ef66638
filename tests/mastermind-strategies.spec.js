import { lead, upload, visit } from "./support/mastermind.js";
import { button, enter, expect, expectOutput, open, saved, test } from "./support/test.js";

const PAGE = "#/mastermind/strategies";
const row = (page, name) => page.getByRole("row", { name: new RegExp(`^${name}`) });

test("strategies stand side by side with published figures, and export three ways", async ({ page }) => {
  await open(page, PAGE);
  await expectOutput(page, "total", 5625);
  await expect(row(page, "Simple")).toContainText("7,471");
  await expect(row(page, "Knuth")).toContainText(/4\.476Kooi 2005.*5,801/);
  await expect(page.getByText("The bounds meet at 5,625")).toBeVisible();
  expect(await saved(page, "CSV")).toMatch(/\r\nknuth,4,6,true,1122,1296,5801,4\.476\d+,,5,[\d.]+,4\.476,Kooi 2005,1,6,62,533,694,0,/);
  expect(await saved(page, "LaTeX")).toContain("Optimal & 1123 & 1296 & 5625 & $4.340$ & 6 & 4.340 (Koyama and Lai 1993) \\\\");
  const labels = await page.evaluate(
    (svg) => new DOMParser().parseFromString(svg, "image/svg+xml").documentElement.textContent,
    await saved(page, "SVG"),
  );
  expect(labels).toContain("average 4.476, worst 5");
});

test("the pool proves a larger optimum, showing its bounds, and then goes away", async ({ page }) => {
  await page.addInitScript(() => {
    const listen = Worker.prototype.addEventListener;
    Worker.prototype.addEventListener = function (...all) {
      listen.call(this, "message", ({ data: [notice] }) => notice.Answered && (window.memory = notice.Answered.memory));
      listen.apply(this, all);
    };
  });
  await open(page, `${PAGE}?colors=10&no-repeats&strategy=optimal`);
  await expect(page.getByText(/The best so far takes [\d,]+, and none can take under/)).toBeVisible();
  await expect(page.locator('output[name="total"]')).toHaveAttribute("data-value", "26274", { timeout: 80_000 });
  expect(await page.evaluate(() => window.memory)).toBeLessThan(512 * 2 ** 20);
  await expect.poll(() => page.workers().length).toBeLessThanOrEqual(1);
});

test("no file is saved during a run, and Cancel ends the whole pool", async ({ page }) => {
  await open(page, `${PAGE}?colors=8&strategy=simple,optimal`);
  await expect(page.getByText(/The best so far/)).toBeVisible();
  await expect(button(page, "CSV")).toBeDisabled();
  await button(page, "Cancel").click();
  await expect(page.getByText("Cancelled.")).toBeVisible();
  expect(await saved(page, "CSV")).toContain("\r\nsimple,4,8,true,1111,4096,");
  await expect.poll(() => page.workers().length).toBeLessThanOrEqual(1);
});

test("a refusal stays in its own row", async ({ page }) => {
  await open(page, `${PAGE}?strategy=optimal,knuth&max-guesses=4`);
  await expectOutput(page, "total", 5801);
  await expect(page.getByRole("alert")).toHaveText(/No strategy can always win within 4 guesses/);
  await page.getByText("Rules and limits").click();
  await enter(page, "Optimal: most guesses", "5");
  await expectOutput(page, "total", 5626);
});

test("a seeded experiment gives the total that the command gives", async ({ page }) => {
  await open(page, `${PAGE}?strategy=genetic&games=50&seed=3&seeds=2&mutation=5%`);
  await expectOutput(page, "total", 455);
  expect((await saved(page, "Each genetic game")).trim().split("\r\n")).toHaveLength(101);
});

test("a strategy is browsed, searched, exported and imported", async ({ page }) => {
  await open(page, `${PAGE}?strategy=knuth&view=tree`);
  await page.getByRole("treeitem", { name: "After 1 black, 0 white, play 1 3 4 4, with 256 codes left" }).locator(".tree-card").click({ force: true });
  await expect(lead(page)).toHaveText("With 256 left, guess 2 is 1344.");
  await enter(page, "Find a secret", "3632");
  await expect(page.locator(".slips .code")).toHaveText(["1122", "1344", "3526", "1462", "3632"]);
  expect(await saved(page, "CSV")).toContain("\r\n3,1122=1b0w 1344=0b1w,3526\r\n");
  const file = await saved(page, "JSON");

  await page.goto(`${PAGE}?strategy=simple&colors=5`);
  await upload(page, "Import a strategy", file);
  await expect(row(page, "Imported")).toContainText("5,801");
  await expect(row(page, "Simple")).toContainText("7,471");
  await upload(page, "Import a strategy", file.replace('"3632"', '"3631"'));
  await expect(page.getByRole("alert")).toContainText("never finds 3632");
});

test("an import outlasts tabs and reloads, and stands only beside answers to its own question", async ({ page }) => {
  await open(page, `${PAGE}?strategy=knuth&view=tree`);
  const file = await saved(page, "JSON");
  await page.goto(`${PAGE}?strategy=simple`);
  await upload(page, "Import a strategy", file);
  await expect(lead(page)).toContainText("the imported strategy does best");
  await visit(page, "Methods", "Strategies");
  await page.reload();
  await expect(lead(page)).toContainText("the imported strategy does best");

  await page.getByText("Rules and limits").click();
  await enter(page, "Forced opening", "1234");
  await expect(page.getByText("left out: it opens with 1122, not with the forced opening")).toBeVisible();
  await expect(lead(page)).toContainText(/simple.* takes /);
  await upload(page, "Import a strategy", file);
  await expectOutput(page, "total", 5801);

  await button(page, "Remove the import").click();
  await expectOutput(page, "total", 7471);
  await button(page, "Undo").click();
  await expectOutput(page, "total", 5801);

  await enter(page, "Forced opening", "12");
  await expect(page.getByRole("alert")).toContainText("“12”");
  await expect(page.locator("output, table")).toHaveCount(0);
});

test("an opening can be forced from its table", async ({ page }) => {
  await open(page, `${PAGE}?strategy=knuth&view=openings`);
  await expect(lead(page)).toContainText("5 openings. The safest, 1122, can still leave 256 codes.");
  await row(page, "1 1 2 3").getByRole("button", { name: "Force" }).click();
  await expect(row(page, "Knuth").getByRole("img", { name: "1 1 2 3" })).toBeVisible();
});

test("Methods works out why four guesses cannot do", async ({ page }) => {
  await open(page, "#/mastermind/methods");
  await expect(page.getByText(/at least 256 codes.*1 \+ 13 \+ 169 = 183/)).toBeVisible();
});

test("no winner is named on a tie, or on chance", async ({ page }) => {
  await open(page, `${PAGE}?pegs=2&colors=2`);
  await expect(lead(page)).toContainText("ties for best");
  await page.goto(`${PAGE}?strategy=knuth,genetic&games=20`);
  await expect(lead(page)).toContainText("too little to tell from chance");
});
