// The service worker, its caches, and a server whose files change or fail.
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { fingerprint } from "../../scripts/vite/offline.js";
import { eventually } from "./game.js";
import { DIST, readText } from "./paths.js";

export const controlled = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller !== null);

export const cacheNames = (page) => page.evaluate(() => caches.keys());

/** What all the caches hold, as sorted paths from the page's folder. */
export const cachedPaths = (page) =>
  page.evaluate(async () => {
    const paths = [];
    for (const name of await caches.keys()) {
      for (const { url } of await (await caches.open(name)).keys())
        paths.push(url.replace(new URL(".", location).href, ""));
    }
    return paths.sort();
  });

/**
 * Fetches sw.js, which must have changed, and gives the state in which the new worker ends.
 * `whileWaiting` is called while that worker waits for the old one.
 */
export async function updateWorker(page, whileWaiting) {
  const worker = await page.evaluateHandle(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    return registration.installing ?? registration.waiting ?? registration.active;
  });
  const state = () => worker.evaluate(({ state }) => state);
  await eventually(async () => {
    if ((await state()) === "installed") await whileWaiting?.();
    return state();
  }).toMatch(/activated|redundant/);
  return state();
}

/**
 * The site in dist/ as another release: its title is "Other", and all its assets but the coach's
 * weights have other names. It gives the files by path, for a server's `pages`.
 */
export function otherRelease() {
  const names = readdirSync(join(DIST, "assets")).filter((name) => !name.endsWith(".bin"));
  const otherName = (name) => name.replace(/-[\w-]{8}(?=\.\w+$)/, "-Other000");
  const rename = (text) => names.reduce((all, name) => all.replaceAll(name, otherName(name)), text);

  const files = new Map();
  let worker = rename(readText("dist/sw.js")).replace(/version"?:\s*["'`]/, "$&other");
  for (const name of names) {
    const content = readFileSync(join(DIST, "assets", name));
    const body = name.endsWith(".wasm") ? content : rename(String(content));
    worker = worker.replace(fingerprint(content), fingerprint(Buffer.from(body)));
    files.set(`/assets/${otherName(name)}`, { body });
  }
  const page = rename(readText("dist/index.html")).replace("<title>2048", "<title>Other");
  return files.set("/sw.js", { body: worker }).set("/index.html", { body: page });
}

export function deploy(server, files) {
  for (const [path, file] of files) server.pages.set(path, file);
}

export const DOWN = { body: "", status: 503 };

/** Makes the site's assets with these names, as in "app|de", fail until its `pages` are cleared. */
export function takeDown(site, names) {
  // A module's glue may have its wasm's name. The wasm is meant.
  const all = readdirSync(join(DIST, "assets"));
  const assets = [...all.filter((asset) => asset.endsWith(".wasm")), ...all];
  for (const name of names.split("|")) {
    const file = assets.find((asset) => RegExp(`^${name}-.{8}\\.\\w+$`).test(asset));
    if (!file) throw new Error(`The site has no asset named ${name}.`);
    site.pages.set(`/assets/${file}`, DOWN);
  }
}

/** Sends the `game-error` that the element would. */
export const sendProblem = (page, code) =>
  page.evaluate(
    (code) => void game.dispatchEvent(new CustomEvent("game-error", { detail: { code } })),
    code,
  );
