// What is under the finger stays there. An answer, a message or a progress bar can change the height of
// all that stands above a control, and the next tap would then land on another, so the page scrolls to match.
"use strict";

(function steady() {
  /** What is pressed again and again, or typed in. */
  const HELD = "[data-repeats], [role=grid], .targets, input[type=text], textarea";
  /** Long enough for most answers to arrive. */
  const HOLD_MS = 3000;

  /** @type {{ control: Element, onScreen: number, onPage: number, until: number, route: string } | null} */
  let held = null;

  /** @returns {string} */
  function route() {
    return location.hash.split("?")[0];
  }

  /** @returns {void} */
  function follow() {
    if (!held) return;
    if (performance.now() > held.until || held.control.getClientRects().length === 0 || route() !== held.route) {
      held = null;
      return;
    }
    const top = held.control.getBoundingClientRect().top;
    // Scrolling moves it on the screen only, and is left alone.
    if (Math.abs(top + scrollY - held.onPage) >= 1) scrollBy({ top: top - held.onScreen, behavior: "instant" });
    held.onScreen = held.control.getBoundingClientRect().top;
    held.onPage = held.onScreen + scrollY;
    requestAnimationFrame(follow);
  }

  /**
   * @param {Event} event
   * @returns {void}
   */
  function hold(event) {
    const control = event.target instanceof Element ? event.target.closest(HELD) : null;
    if (!control) {
      held = null;
      return;
    }
    if (!held) requestAnimationFrame(follow);
    const onScreen = control.getBoundingClientRect().top;
    held = { control, onScreen, onPage: onScreen + scrollY, until: performance.now() + HOLD_MS, route: route() };
  }

  addEventListener("pointerdown", hold, { capture: true });
  addEventListener("keydown", hold, { capture: true });
  // A panel that scrolls by itself moves its controls on purpose.
  addEventListener("scroll", (event) => void (event.target === document || (held = null)), { capture: true });
})();
