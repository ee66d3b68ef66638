// What a chat shows for a pasted link. It reads the page as text, and runs no script.
import { expect, open, test } from "./support/test.js";

test("a pasted link has a title, a description and a picture of 1200×630", async ({ page, request, site }) => {
  const html = await (await request.get(site)).text();
  const tags = Object.fromEntries([...html.matchAll(/<meta (?:property|name)="([\w:]+)" content="([^"]*)">/g)].map((match) => match.slice(1)));
  expect(tags).toMatchObject({
    "og:title": expect.stringContaining("Plyground"),
    "og:description": expect.stringContaining("Mastermind"),
    "og:image": expect.stringMatching(/^(https?:\/\/.+\/)?preview\.jpg$/),
    "twitter:card": "summary_large_image",
  });

  // Some chats show no picture of more than 300 KB.
  expect((await (await request.get("preview.jpg")).body()).length).toBeLessThan(300_000);
  await open(page, "#/lessons");
  const size = await page.evaluate(async () => {
    const { width, height } = await createImageBitmap(await (await fetch("preview.jpg")).blob());
    return [width, height];
  });
  expect(size).toEqual([1200, 630]);
  expect(size.map(String)).toEqual([tags["og:image:width"], tags["og:image:height"]]);
});

test("no visitor downloads the picture", async ({ request }) => {
  const saved = await (await request.get("service-worker.js")).text();
  expect(saved).toContain('"serif-regular.woff2"');
  expect(saved).not.toContain("preview.jpg");
});
