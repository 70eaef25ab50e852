// The three ways that Vite sees www/: the development server, the site and the package.
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./shell.js";

/** @typedef {import("vite").InlineConfig} Config */

/**
 * @param {"pkg" | "file" | "inline"} wasm Which module of www/wasm/ starts the wasm.
 * @returns {Config}
 */
function common(wasm) {
  const starter = (/** @type {string} */ name) =>
    join(ROOT, "www", "wasm", `${wasm === "pkg" ? wasm : name}.ts`);
  const alias = {
    "#board": starter(`board-${wasm}`),
    "#engine": starter("engine"),
    "#weights-text": join(ROOT, "www", "coach", "weights-text.ts"),
    "#weights": join(
      ROOT,
      "www",
      "coach",
      wasm === "inline" ? "weights-module.ts" : "weights-file.ts",
    ),
    "#built": join(ROOT, "target", "web"),
    "#pkg": join(ROOT, "pkg"),
    // The site uses the package by its public names.
    "game-2048-element/lazy": join(ROOT, "www", "element", "index.ts"),
    "game-2048-element/engine": join(ROOT, "www", "engine", "index.ts"),
  };
  return {
    root: ROOT,
    configFile: false,
    publicDir: wasm === "inline" ? false : "www/public",
    resolve: { alias },
    worker: { plugins: () => [fileFacts] },
    logLevel: "warn",
  };
}

/** @type {import("vite").Plugin} */
const dropUnbuiltNote = {
  name: "drop-unbuilt-note",
  transformIndexHtml: (html) => html.replace(/<p id="unbuilt">.*?<\/p>/s, ""),
};

/**
 * Saves a first visit two round trips: the page's styles go inside it, and the wasm is preloaded.
 * @type {import("vite").Plugin}
 */
const firstPaint = {
  name: "first-paint",
  transformIndexHtml: {
    order: "post",
    handler(html, { bundle = {} }) {
      const wasm = Object.keys(bundle).find((name) => /game2048_bg.*\.wasm$/.test(name));
      const preload = `<link rel="preload" href="./${wasm}" as="fetch" crossorigin>`;
      return html
        .replace(/<link rel="stylesheet"[^>]*href="\.\/(.*?)">/, (_, name) => {
          const sheet = bundle[name];
          delete bundle[name];
          return `${preload}<style>${sheet?.type === "asset" ? String(sheet.source).trim() : ""}</style>`;
        })
        .replace(/\n\s*/g, " ");
    },
  },
};

/**
 * `file?base64` imports a file's content, and `file?size` its length.
 * @type {import("vite").Plugin}
 */
const fileFacts = {
  name: "file-facts",
  enforce: "pre",
  load(id) {
    const [path = "", fact] = id.split("?");
    if (fact === "base64") return `export default "${readFileSync(path, "base64")}";`;
    return fact === "size" ? `export default ${statSync(path).size};` : undefined;
  },
};

/**
 * Leaves the coach's weights as a module beside the package's entries.
 * @type {import("vite").Plugin}
 */
const weightsApart = {
  name: "weights-apart",
  enforce: "pre",
  resolveId: (id) =>
    id.endsWith("weights-text.ts") ? { id: "./coach-weights.js", external: true } : undefined,
};

/** @type {Record<string, string>} */
const EMBED_SOURCES = {
  "/embed/": "/www/embed/index.html",
  "/embed/embed.js": "/www/embed/main.ts",
  "/embed/game-2048.js": "/www/element/index.ts",
};

/** @type {import("vite").Plugin} */
const embedFromSource = {
  name: "embed-from-source",
  configureServer(server) {
    server.middlewares.use((request, _, next) => {
      request.url = request.url?.replace(/^[^?]+/, (path) => EMBED_SOURCES[path] ?? path);
      next();
    });
  },
};

/** @returns {Config} */
export function serverConfig() {
  const watch = { ignored: ["**/target/**"] };
  return {
    ...common("pkg"),
    plugins: [dropUnbuiltNote, embedFromSource, fileFacts],
    logLevel: "info",
    server: { watch, preTransformRequests: false },
    optimizeDeps: { entries: [] },
  };
}

/** @returns {Config} */
export function siteConfig() {
  return {
    ...common("file"),
    base: "./",
    plugins: [dropUnbuiltNote, firstPaint, fileFacts],
    build: { assetsInlineLimit: 0, modulePreload: { polyfill: false } },
  };
}

/**
 * @param {string} entry
 * @param {string} name
 * @returns {Config}
 */
export function packageConfig(entry, name) {
  return {
    ...common("inline"),
    plugins: [fileFacts, weightsApart],
    build: {
      outDir: "lib",
      emptyOutDir: false,
      lib: { entry, formats: ["es"], fileName: name },
      // Pages load the element as it is. The engine keeps its lines: Node prints the one that threw.
      minify: name !== "engine",
      rolldownOptions: { output: { minify: name !== "engine", codeSplitting: false } },
    },
  };
}

/**
 * A script of the site that must keep its name.
 * @param {string} entry
 * @param {string} name
 * @param {Record<string, string>} [define]
 * @returns {Config}
 */
export function scriptConfig(entry, name, define) {
  const config = packageConfig(entry, name);
  return { ...config, define, build: { ...config.build, outDir: "dist" } };
}
