// Serves dist/ as a plain static host would, from a directory other than the root.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";

export const DIST = new URL("../../dist/", import.meta.url);
const MOUNT = "/some/directory/";
/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".jpg": "image/jpeg",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
  ".woff2": "font/woff2",
};

/** @type {import("@playwright/test").LaunchOptions} */
export const LAUNCH = {
  executablePath: process.env.CHROME,
  args: ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"],
};

/**
 * @param {(name: string, body: Buffer) => Buffer | string} [alter] Changes a file on its way out.
 * @param {Record<string, string>} [headers]
 * @returns {Promise<{ url: string, close: () => void }>}
 */
export async function serveSite(alter = (_, body) => body, headers = {}) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? "", "http://127.0.0.1");
    const name = pathname.slice(MOUNT.length) || "index.html";
    const isOurs = pathname.startsWith(MOUNT) && /^[\w.-]+$/.test(name);
    const body = isOurs && (await readFile(new URL(name, DIST)).catch(() => null));
    if (body) response.writeHead(200, { "content-type": TYPES[extname(name)], ...headers }).end(alter(name, body));
    else response.writeHead(404).end();
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(null)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { url: `http://127.0.0.1:${port}${MOUNT}`, close: () => void server.close().closeAllConnections() };
}
