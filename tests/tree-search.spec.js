import { button, enter, expect, expectOutput, open, test } from "./support/test.js";

const node = (page, name) => page.getByRole("treeitem", { name });
const lead = (page) => page.locator(".lead");
const PRACTICE = "#/tree/practice?game=[[3,12,8],[2,4,6],[14,5,2]]";

async function keys(page, ...presses) {
  await page.getByRole("tree").focus();
  for (const key of presses) await page.keyboard.press(key);
}

test("alpha-beta steps forward and back, and says why it cuts", async ({ page }) => {
  await open(page, "#/tree/search?step=12");
  await expect(lead(page)).toContainText("β falls to 2");
  await button(page, "Step forward").click();
  await expect(lead(page)).toContainText("Min holds C to at most 2, but Max can have 3 elsewhere");
  await expect(page.locator("mark")).toContainText("if α ≥ β");
  await expect(node(page, /cut$/)).toHaveCount(2);
  await expect(node(page, "Min C")).toHaveAccessibleName("Min C, 2, α 3, β 2, being searched");
  await page.keyboard.press("PageUp");
  await expect(node(page, /cut$/)).toHaveCount(0);
});

test("the orders stand side by side, and each can be searched", async ({ page }) => {
  await open(page, "#/tree/search?game=tictactoe&step=end");
  await expectOutput(page, "nodes", 18_297);
  await page.getByRole("button", { name: /^Minimax/ }).click();
  await expectOutput(page, "nodes", 549_946);
  await page.goto("#/tree/search");
  await page.getByRole("button", { name: /^Best order/ }).click();
  await expectOutput(page, "leaves", 5);
});

test("a large game gets a depth limit, and a typed tree is read or refused", async ({ page }) => {
  await open(page, "#/tree/search?game=connect4&step=end");
  await expect(page.getByText("The search stops at depth 4.")).toBeVisible();
  await page.getByText("Type a tree or a game").click();
  await enter(page, "Depth limit", "30");
  await expect(page.getByRole("alert")).toContainText("limit of 1,000,000 nodes");
  await enter(page, "Tree or game", "((1.5 −2,) 0");
  await expect(page.getByRole("alert")).toContainText("“)” is missing");
  await enter(page, "Tree or game", "((1.5 −2,) 0)");
  await page.getByLabel("At the root").selectOption("min");
  await page.getByRole("slider").press("End");
  await expectOutput(page, "value", 0);
});

test("a tree is drawn by clicking and typing", async ({ page }) => {
  await open(page, "#/tree/search?game=[3,5]");
  await expect(node(page, "Leaf, 3")).toBeVisible();
  await button(page, "Draw").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Draw a tree");
  await node(page, "Leaf, 5").locator(".tree-handle").click();
  await keys(page, "-", "2", ".", "5", "ArrowLeft");
  await expect(page).toHaveURL(/game=\[3,\[5,-2.5\]\]&/);
  await button(page, "Remove").click();
  await button(page, "Search it").click();
  await page.getByRole("slider").press("End");
  await expectOutput(page, "value", 3);
  await expectOutput(page, "nodes", 4);
});

test("practice explains a missed cut and an extra one, then accepts the right answer", async ({ page }) => {
  await open(page, PRACTICE);
  await expect(node(page, "Max A")).toBeVisible();
  await keys(page, "ArrowUp", "3", "ArrowDown", "3", "ArrowRight", "2", "ArrowRight");
  await enter(page, "Min at D", "≤ 2");
  await button(page, "Check").click();
  await expect(lead(page)).toContainText("You missed a cut: the branch from C to the leaf 4");
  await keys(page, "Enter", "ArrowRight", "Enter");
  await node(page, "Leaf, 5").locator(".tree-handle").click();
  await button(page, "Check").click();
  await expect(lead(page)).toContainText("One cut too many: the branch from D to the leaf 5 is searched");
  await button(page, "Cut above").click();
  await page.reload();
  await button(page, "Check").click();
  await expectOutput(page, "correct", true);

  await page.getByRole("switch").click();
  await enter(page, "β", "7");
  await button(page, "Check").click();
  await expect(lead(page)).toContainText("When B returns, its β is 3, not 7.");
});

test("a printer gets the blank worksheet, and then its key", async ({ page }) => {
  await open(page, `${PRACTICE}&values=0:99&cuts=2`);
  await expect(node(page, "Max A, 99")).toBeVisible();
  await page.emulateMedia({ media: "print" });
  const [sheet, key] = [0, 1].map((at) => page.locator(".printed section").nth(at));
  await expect(page.getByRole("tree")).toBeHidden();
  await expect(sheet).toBeVisible();
  await expect(sheet.locator("svg")).not.toContainText("99");
  await expect(sheet.locator(".tree-cut")).toHaveCount(0);
  await expect(key.locator(".tree-cut")).toHaveCount(2);
  await expect(key).toContainText("The root is worth 3.");
});
