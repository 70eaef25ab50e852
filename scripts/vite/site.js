// What the site's build adds to its page, and what its development server adds to its source.
import { source } from "./common.js";

/**
 * @param {object} bundle
 * @param {RegExp} name
 */
const addressOf = (bundle, name) => `./${Object.keys(bundle).find((file) => name.test(file))}`;

/**
 * Saves a first visit a round trip.
 * @type {import("vite").Plugin}
 */
export const preloadStarter = {
  name: "preload-starter",
  transformIndexHtml: {
    order: "post",
    handler(_, { bundle = {} }) {
      const href = addressOf(bundle, /starter-.*\.wasm$/);
      const attrs = { rel: "preload", href, as: "fetch", crossorigin: true };
      return [{ tag: "link", attrs, injectTo: "head" }];
    },
  },
};

/**
 * Builds the page's one classic script, since Vite by itself builds only modules. It is told the board's address.
 * @type {import("vite").Plugin}
 */
export const firstPaint = {
  name: "first-paint",
  buildStart() {
    this.emitFile({ type: "chunk", id: source("site/first-paint.ts") });
  },
  transformIndexHtml: {
    order: "post",
    handler(html, { bundle = {} }) {
      const script = addressOf(bundle, /first-paint-/);
      const board = addressOf(bundle, /site-.*\.wasm$/);
      return html.replace('"./first-paint.ts"', `"${script}" data-board="${board}"`);
    },
  },
};

/**
 * Writes `SITE_URL` into the page, for shared links and for the link preview's picture.
 * @param {string | undefined} site
 * @returns {import("vite").Plugin}
 */
export const siteUrl = (site) => ({
  name: "site-url",
  transformIndexHtml: {
    order: "post",
    handler(html) {
      if (!site) return html;
      if (!/^https?:\/\/./i.test(site))
        throw new Error(`SITE_URL is "${site}". It must be like https://example.org/2048/.`);
      const folder = site.replace(/\/(index\.html)?$/, "");
      const attrs = { rel: "canonical", href: new URL(`${folder}/`).href };
      return {
        html: html.replace("./link-preview.png", () => `${attrs.href}link-preview.png`),
        tags: [{ tag: "link", attrs, injectTo: "head" }],
      };
    },
  },
});

/** @type {Record<string, string>} */
const EMBED_SOURCES = {
  "/embed/": "embed/index.html",
  "/embed/embed.css": "embed/embed.css",
  "/embed/embed.js": "embed/main.ts",
  "/embed/game-2048.js": "element/index.ts",
  "/embed/lazy.js": "element/index.ts",
};

/**
 * Lets the development server answer for the files of dist/embed/.
 * @type {import("vite").Plugin}
 */
export const embedFromSource = {
  name: "embed-from-source",
  configureServer(server) {
    server.middlewares.use((request, _, next) => {
      const file = EMBED_SOURCES[request.url?.split("?")[0] ?? ""];
      if (file) request.url = `/@fs/${source(file)}`;
      next();
    });
  },
};
