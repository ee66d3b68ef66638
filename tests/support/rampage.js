/**
 * Clicks and types at random. It runs in the page, since a round trip for each act would be too slow, and returns the
 * number of acts made. With `isCalm` it lets the page draw after each, and neither starts a playback nor cancels a job.
 */
export async function rampage({ seed, acts, isCalm = false }) {
  const KEYS = "ArrowLeft ArrowRight ArrowUp ArrowDown Enter Enter Backspace Escape Home End PageDown PageUp 1 2 3 6 0 - + . h n r k w v ? é"
    .split(" ");
  const TEXTS = ["", " ", "0", "1", "3", "-1", "12", "99999999999999999999", "a1", "b2,c3", "3x3", "1,2", "1122", "0.07", "{1|", "{*|0,^}",
    "[[1,2],[3]]", "nim(1,2)", "mnk(1,1,1)", "misere(cram(2x2))", "#/knight", "<b>&\"", "\u{1F40E}\u202e", "½"];
  const UNSAFE = /SVG|PNG|CSV|Save|Export|LaTeX|JSON|TikZ|Graphviz|RLE|Plaintext|Full screen/;
  const RESTLESS = /^(Play|Cancel|Run)\b/;
  let state = seed;
  const roll = (sides) => Math.floor(((state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32) * sides);
  const pick = (list) => list[roll(list.length)];
  const fire = (target, Kind, type, more) => target.dispatchEvent(new Kind(type, { bubbles: true, cancelable: true, ...more }));
  window.print = () => {};
  const home = location.hash.split("?")[0];
  let made = 0;
  for (let act = 0; act < acts; act++) {
    const scope = document.querySelector("dialog") ?? document;
    document.querySelectorAll("main details").forEach((fold) => (fold.open = true));
    const controls = [...scope.querySelectorAll(":is(main, dialog, .guide) :is(button, input:not([type=file]), select, a, [tabindex='0'])")];
    const isSafe = (it) => it.checkVisibility() && !it.download && !UNSAFE.test(it.textContent) && !(isCalm && RESTLESS.test(it.textContent));
    const usable = controls.filter((it) => isSafe(it) && (it.tagName !== "A" || it.hash?.startsWith(`${home}?`)));
    const figures = usable.filter((it) => it.matches("[role=grid], [role=tree], [role=listbox], [role=application]"));
    const control = pick(figures.length && roll(2) ? figures : usable);
    if (!control) break;
    control.focus?.();
    // Leaving a field applies its text, and the page is drawn before a person's press arrives.
    if (isCalm) await new Promise((later) => setTimeout(later));
    if (control.type === "text") control.value = pick(TEXTS);
    else if (control.type === "range") control.value = roll(Number(control.max) + 1);
    else if (control.tagName === "SELECT") control.selectedIndex = roll(control.length);
    if ("selectionStart" in control || control.tagName === "SELECT") ["input", "change"].forEach((type) => fire(control, Event, type));
    else if (roll(3) === 0) fire(control, KeyboardEvent, "keydown", { key: pick(KEYS) });
    else {
      const { x, y, width, height } = control.getBoundingClientRect();
      const at = { clientX: x + (width * roll(100)) / 100, clientY: y + (height * roll(100)) / 100 };
      const under = document.elementFromPoint(at.clientX, at.clientY);
      fire(control.contains(under) ? under : control, MouseEvent, "click", at);
    }
    made++;
    await new Promise((later) => setTimeout(later, roll(4) && !isCalm ? 0 : 25));
  }
  document.querySelector("dialog")?.close();
  // Text that is still being typed takes effect, as it would at a person's next press.
  if (isCalm) document.activeElement?.blur();
  return made;
}
