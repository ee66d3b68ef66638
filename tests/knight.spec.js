import { PHONE, button, enter, expect, expectOutput, middle, open, output, saved, swipe, test } from "./support/test.js";

const square = (page, name) => page.locator(`#square-${name}`);

test("it opens on TopCoder's example", async ({ page }) => {
  await open(page, "#/knight");
  await expect(page.locator(".lead")).toHaveText("After 10 moves from b3, the knight is still on the board 5.22% of the time.");
  expect(Number(await output(page, "survival").getAttribute("data-value"))).toBeCloseTo(0.0522148497402668, 15);
  await expect(page.locator(".heat")).toHaveCount(32);
});

test("a click moves the knight, and Back, Forward and reload keep step", async ({ page }) => {
  await open(page, "#/knight?from=d4&moves=1");
  await square(page, "a1").click();
  await expectOutput(page, "survival", 0.25);
  await expect(square(page, "b3")).toHaveAccessibleName("b3, 12.5%");
  await page.goBack();
  await expectOutput(page, "survival", 1);
  await page.goForward();
  await page.reload();
  await expectOutput(page, "survival", 0.25);
});

test("a drag is one step of history", async ({ page }) => {
  await open(page, "#/knight?from=d4&moves=1");
  await page.mouse.move(...(await middle(square(page, "d4"))));
  await page.mouse.down();
  await page.mouse.move(...(await middle(square(page, "h8"))), { steps: 6 });
  await page.mouse.up();
  await expect(page).toHaveURL(/from=h8/);
  await page.goBack();
  await expect(page).toHaveURL(/from=d4/);
});

test("the keyboard alone moves the knight and the slider", async ({ page }) => {
  await open(page, "#/knight?from=b2&moves=1");
  await page.getByRole("grid").focus();
  for (const key of ["ArrowLeft", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await page.getByRole("slider").press("ArrowRight");
  await expectOutput(page, "survival", 0.1875);
});

test("a bad setting is shown beside its input, and can be mended there", async ({ page }) => {
  await open(page, "#/knight?from=z9&moves=2");
  await expect(page.getByLabel("Start", { exact: true })).toHaveAccessibleDescription(/“z9” is not on the 8×8 board/);
  await enter(page, "Start", " A1 ");
  await expectOutput(page, "survival", 0.1875);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a smaller board takes the knight and the holes with it", async ({ page }) => {
  await open(page, "#/knight?from=h8&holes=a2,g7&moves=1");
  await page.getByText("Change the question").click();
  await enter(page, "Board", "4 × 4");
  await expect(page.locator(".lead")).toContainText("from b3");
  await expect(page.getByLabel("Holes")).toHaveValue("a2");
});

test("a large board is painted on a canvas", async ({ page }) => {
  await open(page, "#/knight?board=25x25&from=a1&moves=1");
  await expectOutput(page, "survival", 0.25);
  const painted = () => page.locator("canvas").evaluate((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, 25, 25);
    return [...Array(625).keys()].filter((pixel) => data[4 * pixel + 3] === 255);
  });
  await expect.poll(painted).toEqual([22 * 25 + 1, 23 * 25 + 2]);
});

test("the three maps, as fractions", async ({ page }) => {
  await open(page, "#/knight?from=a1&moves=1&exact");
  await expectOutput(page, "exact", "1/4");
  await expect(square(page, "b3")).toHaveAccessibleName("b3, 1/8");
  await button(page, "If it is still on").click();
  await expect(square(page, "b3")).toHaveAccessibleName("b3, 1/2");
  await button(page, "From any start").click();
  await expect(square(page, "b3")).toHaveAccessibleName("b3, 3/4");
});

test("5,000 moves still have their value and their picture", async ({ page }) => {
  await open(page, "#/knight?from=d4&moves=5000&scale=log&numbers=decimal");
  await expect(output(page, "survival")).toHaveText("2.17 × 10⁻⁶²¹");
  await expect(page.locator(".heat")).toHaveCount(32);
  await page.goto("#/knight?from=d4&moves=5000&numbers=fraction");
  await expect(page.getByText("Fractions have a limit")).toBeVisible();
});

test("it plays through the moves, and pauses", async ({ page }) => {
  await open(page, "#/knight?moves=0");
  await button(page, "Play").click();
  await expect(page.locator(".lead")).toContainText(/After [2-9] moves/);
  await button(page, "Pause").click();
  await expect(button(page, "Play")).toBeVisible();
});

test("holes are painted and filled, and squares may count from 0", async ({ page }) => {
  await open(page, "#/knight?from=d4&moves=1&names=0&tool=paint");
  await enter(page, "Start", "0, 0");
  await expect(page.locator(".lead")).toContainText("from (0, 0)");
  await page.mouse.click(...(await middle(square(page, "b3"))));
  await expectOutput(page, "survival", 0.125);
  await button(page, "Fill holes").click();
  await page.mouse.click(...(await middle(square(page, "b3"))));
  await expectOutput(page, "survival", 0.25);
});

test("the picture and the table are exported", async ({ page }) => {
  await open(page, "#/knight?from=a1&moves=1");
  await page.getByText("Display").click();
  expect(await saved(page, "CSV")).toContain("\r\nb3,2,3,1.25e-1\r\n");
  expect((await saved(page, "SVG")).match(/>12\.5%</g)).toHaveLength(3);
  const png = await saved(page, "PNG", null);
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16)]).toEqual(["PNG", 1760]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a finger drags the knight", async ({ page }) => {
    await open(page, "#/knight?from=d4&moves=1");
    await swipe(page, [await middle(square(page, "d4")), await middle(square(page, "a8"))]);
    await expectOutput(page, "survival", 0.25);
  });
});
