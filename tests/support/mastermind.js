import { button, expect, followTab } from "./test.js";

export const GAME = "#/mastermind/play?secret=3632";

export const lead = (page) => page.locator(".lead");
export const peg = (page, symbol) => page.getByRole("group", { name: "Pegs" }).getByRole("button", { name: symbol });
export const played = (page) => page.locator(".row.played");
export const draft = (page) => page.locator(".row.current .sockets");
export const sheet = (page) => page.locator("dialog.drawer");

/** Follows each of the lab's tabs in turn. */
export async function visit(page, ...names) {
  for (const name of names) await followTab(page, name);
}

/** The rows on the board, read from what a screen reader is told. */
export async function rows(page) {
  const texts = await page.locator(".row.played .unseen").allTextContents();
  return texts.map((text) => text.match(/: ([\w ]+)\. (\d) black, (\d) white/)).map(([, guess, black, white]) => ({
    guess: guess.replaceAll(" ", ""),
    keys: `${black},${white}`,
  }));
}

/** Scoring written apart from the product's. */
export function score(secret, guess) {
  const black = [...secret].filter((symbol, place) => guess[place] === symbol).length;
  const copies = (code, symbol) => code.split(symbol).length - 1;
  const shared = [...new Set(secret)].reduce((sum, it) => sum + Math.min(copies(secret, it), copies(guess, it)), 0);
  return `${black},${shared - black}`;
}

const CLASSIC = Array.from({ length: 1296 }, (_, index) => (index + 1296).toString(6).slice(1).replace(/./g, (d) => +d + 1));

/** Two ways to use the page: neither ever clicks. */
export const HANDS = {
  keyboard: {
    send: (page, code) => page.keyboard.type(`${code}\n`),
    press: (page, name) => button(page, name).press("Enter"),
    use: (control) => control.press("Enter"),
  },
  touch: {
    async send(page, code) {
      for (const symbol of code) await peg(page, symbol).tap();
      await page.locator(".dock .primary").tap();
    },
    press: (page, name) => button(page, name).tap(),
    use: (control) => control.tap(),
  },
};

/** Plays a Classic game to its end by always guessing a code that fits. Returns the guesses made. */
export async function crack(page, hand) {
  for (let turn = 1; ; turn++) {
    const known = await rows(page);
    if (known.at(-1)?.keys === "4,0") return known.length;
    const fitting = CLASSIC.filter((code) => known.every(({ guess, keys }) => score(code, guess) === keys));
    await hand.send(page, fitting[Math.floor(fitting.length / 3.7)]);
    await expect(played(page)).toHaveCount(turn);
  }
}

/** Picks who sets the code, on the sheet of games. */
export async function choose(page, hand, name) {
  await hand.press(page, "Games");
  await hand.use(sheet(page).getByRole("button", { name }));
  await expect(sheet(page)).toHaveCount(0);
}

/** Waits for the sheet on which a game ends, and presses one of its buttons. */
export const fromResult = (page, hand, name) => hand.use(button(sheet(page), name));

export async function copied(page, hand, name) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await hand.press(page, name);
  await expect(page.getByText("Copied")).toBeVisible();
  return page.evaluate(() => navigator.clipboard.readText());
}

export function upload(page, label, text) {
  return page.getByLabel(label).setInputFiles({ name: "file.json", mimeType: "application/json", buffer: Buffer.from(text) });
}
