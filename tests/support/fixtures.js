// Playwright's `test`, with the fixtures that docs/testing.md lists.
import { spawn } from "node:child_process";
import { crc32 } from "node:zlib";
import { stripVTControlCharacters } from "node:util";
import { test as base, expect } from "@playwright/test";
import { CHROMIUM } from "./browsers.js";
import { closePanels, nameGame, visit } from "./game.js";
import { DIST, ROOT } from "./paths.js";
import { serve } from "./server.js";

export { expect };

export const SEED = Number(process.env.TEST_SEED ?? 0);
if (!Number.isSafeInteger(SEED) || SEED < 0) throw new Error("TEST_SEED is a whole number.");

/** For a page: it draws its games from a seed, so a failure repeats. */
function seedRandomValues({ seed, visit = 0 }) {
  // Each page load needs numbers of its own, or two tabs' games would get the same id.
  try {
    visit ||= Number(/visit=(\d+)/.exec(document.cookie)?.[1] ?? 0) + 1;
    document.cookie = `visit=${visit}; path=/`;
  } catch {
    // A sandboxed frame has no cookies, and no storage for ids to meet in.
  }
  // Knuth's 64-bit linear congruential generator, of which only the top byte is used.
  let state = (BigInt(seed) << 32n) + BigInt(visit);
  crypto.getRandomValues = (bytes) => {
    for (let at = 0; at < bytes.length; at++) {
      state = BigInt.asUintN(64, state * 6364136223846793005n + 1442695040888963407n);
      bytes[at] = Number(state >> 56n);
    }
    return bytes;
  };
}

/** For a page: `heard` lists the game's events, from the start of the visit. */
function noteEvents() {
  window.heard = [];
  for (const name of ["start", "move", "win", "over", "warning", "change", "error"])
    addEventListener(`game-${name}`, ({ detail }) => window.heard.push({ name, ...detail }));
}

/** Sets up a profile's pages. Gives a list that fills with uncaught errors and foreign requests. */
export async function prepare(context) {
  await context.addInitScript(seedRandomValues, { seed: SEED });
  await context.addInitScript(nameGame);
  await context.addInitScript(noteEvents);
  const faults = [];
  context.on("weberror", (event) => faults.push(event.error().stack));
  context.on("request", (request) => {
    if (!/^(blob:|data:|http:\/\/127\.0\.0\.1:)/.test(request.url())) faults.push(request.url());
  });
  return faults;
}

/** In CI nothing is skipped, so a missing browser fails there. */
export function needs(path, name) {
  const advice = `${name} is missing: see docs/testing.md.`;
  if (!path && process.env.CI) throw new Error(advice);
  base.skip(!path, advice);
}

/* eslint no-empty-pattern: "off" -- Playwright reads a fixture's needs from its first parameter. */
export const test = base.extend({
  hasChromium: [({}, use) => use(needs(CHROMIUM, "Chromium")), { auto: true }],

  async serve({}, use) {
    const servers = [];
    await use(async (folder = DIST, options) => {
      const server = await serve(folder, options);
      servers.push(server);
      return server;
    });
    for (const server of servers) server.close();
  },

  site: async ({ serve }, use) => use(await serve()),

  baseURL: ({ site }, use) => use(site.url),

  async context({ context }, use) {
    const faults = await prepare(context);
    await use(context);
    expect(faults, "uncaught errors, and requests to other origins").toEqual([]);
  },

  open: ({ context }, use) => use(async (path = "") => visit(await context.newPage(), path)),

  async host({ site }, use) {
    let count = 0;
    await use((html, { headers, server = site, script = "game-2048.js" } = {}) => {
      const path = `host-${++count}.html`;
      const tag = script ? `<script type="module" src="${site.url}embed/${script}"></script>` : "";
      const head = '<title>Host</title><meta name="viewport" content="width=device-width">';
      server.pages.set(`/${path}`, { body: `<!doctype html>${head}${tag}${html}`, headers });
      return server.url + path;
    });
  },

  async start({}, use) {
    const children = [];
    await use((name, args, options) => {
      const stdio = ["ignore", "pipe", "ignore"];
      const child = spawn(name, args, { cwd: ROOT, stdio, ...options });
      children.push(child);
      return new Promise((resolve, reject) => {
        child.on("error", reject);
        child.on("exit", (code) => reject(new Error(`${name} ended with ${code}`)));
        child.stdout.on("data", (text) => {
          const port = /http:\/\/[\w.]+:(\d+)/.exec(stripVTControlCharacters(String(text)))?.[1];
          if (port) resolve(`http://127.0.0.1:${port}/`);
        });
      });
    });
    for (const child of children) child.kill();
  },

  sharedTab: [
    async ({ browser }, use) => {
      const site = await serve(DIST);
      const context = await browser.newContext({ serviceWorkers: "block" });
      const faults = await prepare(context);
      const page = await visit(await context.newPage(), site.url);
      const attributes = await page.evaluate(async () => {
        await game.hint();
        return Object.fromEntries([...game.attributes].map(({ name, value }) => [name, value]));
      });
      await use({ page, faults, attributes });
      await context.close();
      site.close();
    },
    { scope: "worker" },
  ],

  async coached({ sharedTab: { page, faults, attributes } }, use, { title }) {
    await closePanels(page);
    // A test's games do not depend on which tests came before it.
    await page.evaluate(seedRandomValues, { seed: SEED, visit: crc32(title) });
    await page.evaluate(async (attributes) => {
      for (const name of game.getAttributeNames())
        if (!(name in attributes)) game.removeAttribute(name);
      for (const [name, value] of Object.entries(attributes)) game.setAttribute(name, value);
      await game.library.clear();
      game.newGame({ size: 4 });
      window.heard.length = 0;
    }, attributes);
    await use(page);
    expect(faults.splice(0), "uncaught errors, and requests to other origins").toEqual([]);
  },
});
