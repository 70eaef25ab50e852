// A static file server on loopback, for tests and benchmarks.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { brotliCompressSync } from "node:zlib";

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".png": "image/png",
};

/**
 * @typedef {{ body: string | Buffer, headers?: Record<string, string>, status?: number }} Page
 * @param {string} folder
 * @param {{ brotli?: boolean, folderUrls?: "refuse" | "require" }} [options] Some hosts refuse a
 * folder's URL, and some redirect its index.html there.
 */
export async function serve(folder, { brotli = false, folderUrls } = {}) {
  /** @type {Map<string, Page>} Served in place of files. */
  const pages = new Map();
  /** @type {Map<string, Buffer>} */
  const compressed = new Map();
  /** @type {{ path: string, bytes: number }[]} */
  const requests = [];
  let delay = 0;

  const server = createServer(async (request, response) => {
    if (delay > 0) await sleep(delay);
    const { pathname } = new URL(request.url ?? "/", "http://localhost");
    if (folderUrls === "refuse" && pathname.endsWith("/"))
      return void response.writeHead(403).end();
    if (folderUrls === "require" && pathname.endsWith("/index.html"))
      return void response.writeHead(308, { location: "./" }).end();
    const path = pathname.replace(/\/$/, "/index.html");
    const page = pages.get(path);
    let body = page?.body ?? (await readFile(join(folder, path)).catch(() => undefined));
    if (body === undefined) return void response.writeHead(404).end();
    if (brotli) compressed.set(path, (body = compressed.get(path) ?? brotliCompressSync(body)));
    requests.push({ path, bytes: Buffer.byteLength(body) });
    response.writeHead(page?.status ?? 200, {
      "content-type": TYPES[extname(path)] ?? "application/octet-stream",
      "content-length": Buffer.byteLength(body),
      "access-control-allow-origin": "*",
      ...(brotli && { "content-encoding": "br" }),
      ...page?.headers,
    });
    response.end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(undefined)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${port}/`,
    pages,
    requests,
    /** @param {number} ms */
    delayAnswers(ms) {
      delay = ms;
    },
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
