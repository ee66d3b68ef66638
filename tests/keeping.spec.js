// What every lab shares for keeping a visitor's work, and for taking one gesture at a time.
import { PHONE, button, doubleTap, enter, expect, expectOutput, middle, open, output, test } from "./support/test.js";

const field = (page, name) => page.getByRole("textbox", { name, exact: true });
const lab = (page, name) => page.getByRole("navigation", { name: "Labs" }).getByRole("link", { name });

test("text that is typed but not applied marks the result as stale, and outlasts a reload", async ({ page }) => {
  await open(page, "#/knight?from=a1&moves=1");
  await expectOutput(page, "survival", 0.25);
  await field(page, "Moves").fill("2");
  await expect(page.locator(".lab-figure")).toHaveCSS("opacity", "0.45");
  await page.reload();
  await expectOutput(page, "survival", 0.1875);
  await expect(field(page, "Moves")).toHaveValue("2");
  await expect(page.locator(".lab-figure")).toHaveCSS("opacity", "1");
});

test("the navigation leads back to a lab as it was left", async ({ page }) => {
  await open(page, "#/knight/experiment?from=a1");
  await enter(page, "Moves", "2");
  const left = page.url();
  await lab(page, "Game trees").click();
  await expectOutput(page, "winner", "draw");
  await page.reload();
  await lab(page, "Knight").click();
  await expect(page).toHaveURL(left);
  await lab(page, "Knight").click();
  await expect(page).toHaveURL(left);
});

test("an edit that costs something else says so, and Back undoes it", async ({ page }) => {
  await open(page, "#/knight?from=h8&holes=g6&moves=3");
  await page.getByText("Change the question").click();
  await enter(page, "Board", "5");
  await expect(page.getByText("The holes that were off this board are gone.")).toBeVisible();
  await page.goBack();
  await expect(field(page, "Holes")).toHaveValue("g6");
  await expect(page.getByText("are gone")).toHaveCount(0);
});

test("a copied link survives a chat program that drops closing punctuation", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, "#/value?game=1+*");
  await button(page, "Copy link").click();
  await expect(page.getByText("Copied")).toBeVisible();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  const pasted = await context.newPage();
  await open(pasted, copied.replace(/\W+$/, ""));
  await expectOutput(pasted, "value", "1*");
});

test("a file reads alike in UTF-8 and UTF-16, and can be chosen twice", async ({ page }) => {
  const glider = "\ufeffx = 3, y = 3\r\nbo$2bo$3o!\r\n";
  await open(page, "#/puzzle/life");
  for (const encoding of ["utf8", "utf8", "utf16le"]) {
    await page.evaluate(() => void (location.hash = "#/puzzle/life?pattern=3o!"));
    await expectOutput(page, "population", 3);
    await page.locator("input[type=file]").setInputFiles({ name: "glider.rle", mimeType: "text/plain", buffer: Buffer.from(glider, encoding) });
    await expectOutput(page, "population", 5);
  }
});

test.describe("by touch", () => {
  test.use(PHONE);

  test("a refusal leads to its reason, however far down the page", async ({ page }) => {
    await open(page, "#/knight?holes=z9");
    await button(page, "See why").tap();
    await expect(page.getByRole("alert")).toBeInViewport();
  });

  test("a control stays under the finger while the page above it changes", async ({ page }) => {
    const tapOneSpot = async (control, times) => {
      await control.evaluate((element) => element.scrollIntoView({ block: "center" }));
      const spot = await middle(control);
      for (let tap = 0; tap < times; tap++) {
        await page.touchscreen.tap(...spot);
        await page.waitForTimeout(300);
      }
    };
    await open(page, "#/value/boards?game=domineering(2x2)");
    // The first answer moves the page too, before any finger is on it.
    await expect(output(page, "value")).toBeAttached();
    await tapOneSpot(button(page, "One row more"), 4);
    await expect(field(page, "Game")).toHaveValue("domineering(6x2)");
    await tapOneSpot(button(page, "One column more"), 2);
    await expect(field(page, "Game")).toHaveValue("domineering(6x4)");

    await open(page, "#/puzzle/cube");
    await expect(output(page, "length")).toBeAttached();
    await tapOneSpot(button(page, "R'"), 3);
    await expect(page).toHaveURL(/line=R(%27|'),R(%27|'),R%27/);

    await open(page, "#/heaps");
    await expect(output(page, "period")).toBeAttached();
    await tapOneSpot(field(page, "Who wins these heaps?"), 1);
    await enter(page, "Who wins these heaps?", "3 x");
    await expect(page.getByRole("alert")).toBeInViewport();
    await enter(page, "Who wins these heaps?", "3 4");
    await expect(page.getByRole("alert")).toHaveCount(0);
    await expect(field(page, "Who wins these heaps?")).toBeInViewport();
  });

  test("giving up brings the code into view", async ({ page }) => {
    await open(page, "#/mastermind/play?secret=3632&line=1122");
    await button(page, "Give up").evaluate((element) => element.scrollIntoView());
    await button(page, "Give up").tap();
    await expect(page.locator(".lead")).toBeInViewport();
  });

  test("a double tap is one press of a switch, but two of a stepper", async ({ page }) => {
    await open(page, "#/knight?from=a1&moves=0&reveal=off");
    await doubleTap(page, button(page, "Reveal"));
    await expect(page).toHaveURL(/reveal=on/);
    await doubleTap(page, button(page, "Step forward"));
    await expectOutput(page, "survival", 0.1875);
  });
});
