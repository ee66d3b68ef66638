// One gesture does one thing: the second half of a double tap is dropped, since it would land on
// whatever the first half put there. A control that is meant to be pressed again and again, such as
// a stepper or a peg, stands inside an element with `data-repeats`.
"use strict";

(function taps() {
  const DOUBLE_TAP_MS = 400;
  /** How far a finger strays between two taps on one spot. */
  const SAME_SPOT_PX = 24;

  /** @type {{ time: number, x: number, y: number, repeats: boolean } | null} */
  let last = null;

  /**
   * @param {MouseEvent} event
   * @returns {void}
   */
  function judge(event) {
    const { target } = event;
    // A key or a script makes a click that counts no presses, and a label passes its own to its input.
    if (event.detail === 0 || !(target instanceof Element) || target.closest("input, select, textarea")) return;
    const tap = { time: event.timeStamp, x: event.clientX, y: event.clientY, repeats: target.closest("[data-repeats]") !== null };
    if (last && tap.time - last.time < DOUBLE_TAP_MS && Math.hypot(tap.x - last.x, tap.y - last.y) < SAME_SPOT_PX) {
      if (!(last.repeats && tap.repeats)) {
        event.preventDefault();
        event.stopImmediatePropagation();
        return;
      }
    }
    last = tap;
  }

  addEventListener("click", judge, { capture: true });
  addEventListener("keydown", () => void (last = null), { capture: true });
})();
