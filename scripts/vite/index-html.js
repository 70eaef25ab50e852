// What the build adds to index.html, and takes out.

/** @type {import("vite").Plugin} */
export const dropUnbuiltNote = {
  name: "drop-unbuilt-note",
  transformIndexHtml: (html) => html.replace(/<p id="unbuilt">.*?<\/p>/s, ""),
};

/**
 * Saves a first visit a round trip.
 * @type {import("vite").Plugin}
 */
export const preloadBoard = {
  name: "preload-board",
  transformIndexHtml: {
    order: "post",
    handler(_, { bundle = {} }) {
      const wasm = Object.keys(bundle).find((name) => /board_bg.*\.wasm$/.test(name));
      const attrs = { rel: "preload", href: `./${wasm}`, as: "fetch", crossorigin: true };
      return [{ tag: "link", attrs, injectTo: "head" }];
    },
  },
};

/**
 * Crawlers want the link preview's picture at an absolute address, which `SITE_URL` supplies.
 * @type {import("vite").Plugin}
 */
export const linkPreview = {
  name: "link-preview",
  transformIndexHtml: {
    order: "post",
    handler(html) {
      const site = process.env.SITE_URL;
      if (!site) return html;
      if (!/^https?:\/\/./i.test(site))
        throw new Error(`SITE_URL is "${site}". It must be like https://example.org/2048/.`);
      const folder = site.replace(/\/(index\.html)?$/, "");
      return html.replace("./link-preview.png", () => new URL(`${folder}/link-preview.png`).href);
    },
  },
};
