// Every figure of the knight lab is true, has its unit, and is written as the visitor asked.
import { button, enter, expect, expectOutput, go, open, output, saved, test } from "./support/test.js";

const square = (page, name) => page.locator(`#square-${name}`);
const lead = (page) => page.locator(".lead");
const labels = (page) => page.locator(".grid .chance");

/** The number that is drawn on a square of the first board. */
const labelOf = (page, name) => page.evaluate((name) => {
  const { left, right, top, bottom } = document.querySelector(`#square-${name}`).getBoundingClientRect();
  const isOn = (label) => {
    const { x, y, width, height } = label.getBoundingClientRect();
    return x + width / 2 > left && x + width / 2 < right && y + height / 2 > top && y + height / 2 < bottom;
  };
  return [...document.querySelectorAll(".grid .chance")].find(isOn)?.textContent;
}, name);

test("a number on a square has its own unit, however small the chances become", async ({ page }) => {
  await open(page, "#/knight");
  await expect(labels(page)).toHaveText(Array(32).fill(/^0\.\d+%$/));
  await go(page, "#/knight/algorithms?from=d4&moves=30&algorithm=table&step=25");
  await expect.poll(() => labelOf(page, "d4")).toBe("0.12%");
  await button(page, "Step forward").click();
  await expect.poll(() => labelOf(page, "d4")).toBe("0.088%");
  await go(page, "#/knight/experiment?moves=22&seed=2");
  await expect.poll(() => labelOf(page, "c6")).toBe("1%");
  await go(page, "#/knight?from=d4&moves=5000");
  await expect(labels(page)).toHaveText(Array(32).fill(/^\d\.\d\s× 10⁻⁶²[⁰¹]%$/));
});

test("nothing has fallen before the edge is in reach, and the least fall is not nothing", async ({ page }) => {
  await open(page, "#/knight?board=100x100&from=50,50&moves=20");
  await expect(page.getByText("Fallen off")).toHaveText("Fallen off: 0%");
  await expect(output(page, "survival")).toHaveText("100%");
  // A wazir falls at move 41 only by going straight, which has the chance 4 / 4⁴¹.
  await go(page, "#/knight?board=81&from=41,41&piece=0,1&moves=41");
  await expect(page.getByText("Fallen off")).toHaveText("Fallen off: 8.27 × 10⁻²³%");
  await expect(output(page, "survival")).toHaveText("over 99.9%");
});

test("numbers=fraction reaches the picture and every tab", async ({ page }) => {
  await open(page, "#/knight?from=a1&moves=1&numbers=fraction");
  await expect(page.getByText("Fallen off")).toHaveText("Fallen off: 3/4");
  await page.getByText("Display").click();
  const picture = await saved(page, "SVG");
  expect(picture.replaceAll(/<title>.*?<\/title>|<[^>]*>/g, "").match(/1\/8/g)).toHaveLength(3);
  await page.getByRole("link", { name: "Experiment" }).click();
  await expect(lead(page)).toContainText(/still on: \d+\/100, .* The exact chance is 1\/4\./);
  await expect(page.locator(".twin .chance")).toHaveText(["1/8", "1/8"]);
  await page.getByRole("link", { name: "Long run" }).click();
  await expect(page.getByText("the limits are seldom fractions")).toBeVisible();
  await page.getByRole("switch", { name: "Only legal moves" }).click();
  await expect(square(page, "a1")).toHaveAccessibleName("a1, 1/168");
});

test("with names=0 everything counts from 0 but the link", async ({ page }) => {
  await open(page, "#/knight?names=0&from=1,1&holes=c2&moves=1");
  await expect(page.getByText("Read “1,1” as (0, 0)")).toBeVisible();
  await expect(square(page, "b3")).toHaveAccessibleName("(1, 2), 12.5%");
  await page.getByText("Display").click();
  expect(await saved(page, "CSV")).toContain("\r\n(1 2),1,2,1.25e-1\r\n");
  expect(await saved(page, "SVG")).toContain("from (0, 0)");
  await page.getByText("Change the question").click();
  await expect(page.getByLabel("Holes")).toHaveValue("2,1");
  await enter(page, "Start", "8,8");
  await page.reload();
  await expect(page.getByLabel("Start", { exact: true })).toHaveValue("8,8");
  await expect(page.getByRole("alert")).toHaveText("“8,8” is not on the 8×8 board, which runs from (0, 0) to (7, 7).");
  await enter(page, "Start", "7,7");
  await expect(page).toHaveURL(/from=h8/);
});

test("no tab shows a result for a bad input, and each lets it be mended", async ({ page }) => {
  await open(page, "#/lessons");
  for (const [link, label, mend] of [
    ["?from=z9", "Start", "a1"],
    ["/recurrence?board=300", "Board", "5"],
    ["/algorithms?piece=dragon", "Piece, or leap (1,3)", "king"],
    ["/experiment?seed=x", "Seed", "2"],
    ["/long-run?moves=-1", "Moves", "2"],
    ["/tour?step=last", "Step", "2"],
  ]) {
    await go(page, `#/knight${link}`);
    await expect(page.getByLabel(label, { exact: true })).toHaveAttribute("aria-invalid", "true");
    await expect(page.locator("output, .heat, .stop, .tree-node")).toHaveCount(0);
    await enter(page, label, mend);
    await expect(page.locator(".lead output").first()).toBeVisible();
  }
});

test("each tab is found as it was left, with the question as it now is", async ({ page }) => {
  await open(page, "#/knight/experiment?knights=1000&seed=8");
  await page.getByRole("link", { name: "Heatmap" }).click();
  await button(page, "From any start").click();
  await page.getByRole("link", { name: "Experiment" }).click();
  await expectOutput(page, "survivors", 48);
  await enter(page, "Moves", "2");
  await page.reload();
  await page.getByRole("link", { name: "Heatmap" }).click();
  await expect(button(page, "From any start")).toHaveAttribute("aria-pressed", "true");
  await expect(lead(page)).toContainText("After 2 moves");
});
