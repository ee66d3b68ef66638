// Keeps one whole build for offline use. A new one is used only once all of it has arrived.
"use strict";

// `cargo xtask dist` fills in these two: the stamp, and each file's hash.
const BUILD = "unstamped";
/** @type {Record<string, string>} */
const FILES = {};

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** Several copies of the site may share an origin, and so its caches. */
const PREFIX = `plyground ${worker.registration.scope} `;
const PAGE = "index.html";

/**
 * Fails on a file of any other build, as during an upload.
 * @param {string} name
 * @returns {Promise<Response>}
 */
async function download(name) {
  if (name === PAGE) {
    // Some hosts add to a page, so it is known by its stamp and not by its hash.
    const response = await fetch(`./?build=${BUILD}`, { cache: "reload" });
    if (!(await response.clone().text()).includes(BUILD)) throw new Error("The page is of another build.");
    // A fresh response, since one that was redirected cannot answer a navigation.
    return new Response(await response.blob(), { headers: { "content-type": "text/html; charset=utf-8" } });
  }
  const [address, integrity] = [`${name}?build=${BUILD}`, FILES[name]];
  return fetch(address, { integrity }).catch(() => fetch(address, { integrity, cache: "reload" }));
}

/**
 * @param {string[]} names
 * @returns {Promise<void>}
 */
async function save(names) {
  const responses = await Promise.all(names.map(download));
  const cache = await caches.open(PREFIX + BUILD);
  await Promise.all(names.map((name, at) => cache.put(name, responses[at])));
}

/**
 * Tells a page whether every file is in the cache, and again once any that were lost are back.
 * @param {MessagePort} page
 * @returns {Promise<void>}
 */
async function checkAndMend(page) {
  const missing = [];
  for (const name of Object.keys(FILES)) {
    if (!(await caches.match(name, { cacheName: PREFIX + BUILD }))) missing.push(name);
  }
  page.postMessage(missing.length === 0);
  if (missing.length === 0) return;
  try {
    await save(missing);
    page.postMessage(true);
  } catch {
    // There is no network or no room, and the page has been told.
  }
}

/** @returns {Promise<void>} */
async function takeOver() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== PREFIX + BUILD);
  // The last two stay, for a tab that still runs one of them.
  await Promise.all(older.slice(0, -2).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

worker.addEventListener("install", (event) => event.waitUntil(save(Object.keys(FILES))));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("message", (event) => event.waitUntil(event.data === "check" ? checkAndMend(event.ports[0]) : worker.skipWaiting()));
worker.addEventListener("fetch", (event) => {
  const { origin, pathname, searchParams } = new URL(event.request.url);
  const name = (origin + pathname).replace(worker.registration.scope, "") || PAGE;
  if (!Object.hasOwn(FILES, name)) return;
  const cacheName = PREFIX + (searchParams.get("build") ?? BUILD);
  // Without its own address, the response takes the request's, whose query a worker reads.
  const unaddressed = (/** @type {Response} */ saved) => new Response(saved.body, saved);
  event.respondWith(caches.match(name, { cacheName }).then((saved) => (saved ? unaddressed(saved) : fetch(event.request))));
});
