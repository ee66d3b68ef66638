// Draws web/app/preview.jpg, the picture of a pasted link, with the home page's own figures in dist/.
import { chromium } from "@playwright/test";
import { fileURLToPath } from "node:url";
import { LAUNCH, serveSite } from "./site.js";

const PICTURE = fileURLToPath(new URL("../../web/app/preview.jpg", import.meta.url));

/** Each `data-figure` is given the miniature of that lab. */
const CARD = `
  <div style="position: fixed; inset: 0; overflow: hidden; background: var(--paper)">
    <div style="position: absolute; left: 640px; top: -170px; width: 970px; height: 970px; border-radius: 50%; background: var(--accent)"></div>
    <div data-figure="knight" style="position: absolute; left: 800px; top: 44px; --side: 360px; rotate: 7deg"></div>
    <div data-figure="mastermind" style="position: absolute; left: 590px; top: 186px; --side: 410px; rotate: -5deg"></div>
    <div style="position: absolute; inset: 64px auto 64px 72px; display: grid; align-content: space-between">
      <p data-brand style="display: flex; align-items: center; gap: 16px; font: 48px/1 var(--serif)">Plyground</p>
      <h1 style="font-size: 86px; line-height: 1.02; letter-spacing: -0.015em">
        Play a game.<br><em style="color: var(--accent)">See its<br>mathematics.</em>
      </h1>
      <p style="color: var(--muted); font-size: 27px; line-height: 1.35">A puzzle every day, games to solve,<br>and lessons for a class.</p>
    </div>
  </div>`;

/** Runs in the page. */
function layOut(html) {
  const card = Object.assign(document.createElement("div"), { innerHTML: html });
  for (const place of card.querySelectorAll("[data-figure]")) {
    const miniature = document.querySelector(`.miniature[data-lab=${place.dataset.figure}]`).cloneNode(true);
    const figure = miniature.querySelector(".miniature-figure");
    figure.style.cssText = "display: grid; place-items: center; container-type: size; width: var(--side); height: var(--side)";
    miniature.replaceChildren(figure);
    place.append(miniature);
    place.style.filter = "drop-shadow(0 18px 24px rgb(20 15 5 / 35%))";
  }
  const mark = document.querySelector(".brand svg").cloneNode(true);
  mark.style.cssText = "width: 50px; fill: var(--accent)";
  mark.querySelector("path").style.cssText = "fill: none; stroke: var(--accent); stroke-width: 2";
  card.querySelector("[data-brand]").prepend(mark);
  document.body.replaceChildren(card);
}

const site = await serveSite();
const browser = await chromium.launch(LAUNCH);
const page = await browser.newPage({ viewport: { width: 1200, height: 630 }, reducedMotion: "reduce", serviceWorkers: "block" });
await page.goto(`${site.url}#/?theme=light`);
await page.locator(".miniature .row.played").first().waitFor();
await page.locator(".miniature[data-lab=knight] .caption", { hasText: "%" }).waitFor({ state: "attached" });
await page.evaluate(layOut, CARD);
await page.screenshot({ path: PICTURE, quality: 95 });
await browser.close();
site.close();
