// Clicks and types at random. MONKEY=N tries another seed, and MONKEY_ACTS=N goes on for longer.
import { PAGES } from "./support/pages.js";
import { rampage } from "./support/rampage.js";
import { expect, go, open, test } from "./support/test.js";

const [SEED, ACTS] = [Number(process.env.MONKEY ?? 1), Number(process.env.MONKEY_ACTS ?? 60)];
const TESTS = 4;

for (let part = 0; part < TESTS; part++) {
  test(`random clicks and keys break no page, part ${part + 1}`, async ({ page }) => {
    test.slow();
    await open(page, "#/lessons");
    let made = 0;
    for (const [at, [link, ready]] of [...PAGES.entries()].filter(([at]) => at % TESTS === part)) {
      await go(page, "#/none");
      await go(page, link);
      await page.locator(ready).first().waitFor();
      made += await page.evaluate(rampage, { seed: SEED * 1000 + at, acts: ACTS });
      await expect(page.locator("main h1"), link).toHaveCount(1);
      await expect(page.locator("body"), page.url()).not.toContainText(/Something went wrong|solver crashed/);
    }
    expect(made).toBeGreaterThan(ACTS * 4);
  });
}
