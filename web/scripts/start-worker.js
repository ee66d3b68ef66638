// Loads one of the engine's programs in a Web Worker. The query names the build, so that no cache mixes two builds.
"use strict";

// Thrown, a failure reaches the page as an error event. A rejected promise would pass in silence.
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  throw event.reason;
});

const program = new URLSearchParams(location.search).get("program")?.replace(/\W/g, "");
let helpers = 0;
// A worker with a serial number runs under the service worker, where each needs an address of its own.
globalThis.plygroundWorker = () => (location.search.includes("&serial=") ? `${location.href}-${++helpers}` : location.href);
importScripts(`./${program}-worker.js${location.search}`);
wasm_bindgen({ module_or_path: `./${program}-worker_bg.wasm${location.search}` });
