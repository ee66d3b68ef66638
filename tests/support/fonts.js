import { expect } from "./test.js";

/** For each element that matches, the fonts that Chromium has drawn its text with. */
export async function drawnFonts(page, selector) {
  const session = await page.context().newCDPSession(page);
  await session.send("DOM.enable");
  await session.send("CSS.enable");
  const { root } = await session.send("DOM.getDocument");
  const { nodeIds } = await session.send("DOM.querySelectorAll", { nodeId: root.nodeId, selector });
  const answers = await Promise.all(nodeIds.map((nodeId) => session.send("CSS.getPlatformFontsForNode", { nodeId })));
  await session.detach();
  return answers.map(({ fonts }) => fonts.map((font) => (font.isCustomFont ? font.postScriptName : `the system's ${font.familyName}`)));
}

export async function expectOwnFonts(page) {
  const names = () => drawnFonts(page, ".brand span, .masthead nav a[aria-current]");
  await expect.poll(names).toEqual([["PlygroundSerif-Regular"], ["PlygroundSans-Regular"]]);
}
