// The ways that Vite sees www/: the development server, the site and the package.
import { readFileSync, readdirSync, statSync } from "node:fs";
import { dirname, join, parse, resolve } from "node:path";
import { ROOT } from "./shell.js";

/** @typedef {import("vite").InlineConfig} Config */

/**
 * The oldest browsers, as index.html states them. `color-mix()` sets Chrome's and Firefox's.
 * Adopted style sheets, static blocks and ranges in media queries set Safari's.
 */
const target = ["chrome111", "edge111", "firefox113", "safari16.4", "ios16.4"];

/**
 * @param {"pkg" | "file" | "inline"} wasm Which module of www/wasm/ starts the wasm.
 * @param {string} [pkg] The folder that `#pkg` stands for.
 * @returns {Config}
 */
function common(wasm, pkg = join(ROOT, "pkg")) {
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
    "#pkg": pkg,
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
 * Saves a first visit a round trip: the wasm is preloaded.
 * @type {import("vite").Plugin}
 */
const firstPaint = {
  name: "first-paint",
  transformIndexHtml: {
    order: "post",
    handler(html, { bundle = {} }) {
      const wasm = Object.keys(bundle).find((name) => /game2048_bg.*\.wasm$/.test(name));
      const preload = `<link rel="preload" href="./${wasm}" as="fetch" crossorigin>`;
      return html.replace("<style>", `${preload}<style>`).replace(/\n\s*/g, " ");
    },
  },
};

/**
 * Vite's loader of a later chunk's styles and imports would be 0.7 KB of a first visit. The site's
 * later styles are inside their script, so a plain `import()` does.
 * @type {import("vite").Plugin}
 */
const plainImports = {
  name: "plain-imports",
  enforce: "pre",
  load: (id) =>
    id === "\0vite/preload-helper.js"
      ? "export const __vitePreload = (load) => load();"
      : undefined,
};

/**
 * Terser, after Vite's own minifier, takes another 0.2 KB from a first visit.
 * @type {import("vite").Plugin}
 */
const minifyAgain = {
  name: "minify-again",
  async generateBundle(_, bundle) {
    const { minify } = await import("terser");
    for (const file of Object.values(bundle)) {
      if (file.type !== "chunk" || !file.isEntry) continue;
      const { code = file.code } = await minify(file.code, {
        module: true,
        compress: { passes: 2 },
      });
      file.code = code;
    }
  },
};

/**
 * Crawlers want the link preview's picture at an absolute address, which `SITE_URL` supplies.
 * @type {import("vite").Plugin}
 */
const linkPreview = {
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

/**
 * `file?base64` and `file?hex` import a file's content, and `file?size` its length.
 * @type {import("vite").Plugin}
 */
const fileFacts = {
  name: "file-facts",
  enforce: "pre",
  load(id) {
    const [path = "", fact] = id.split("?");
    if (fact === "base64" || fact === "hex") return `export default "${readFileSync(path, fact)}";`;
    return fact === "size" ? `export default ${statSync(path).size};` : undefined;
  },
};

/**
 * Leaves the coach's weights as a module beside the package's entries.
 * @param {string} address That module, from the one that imports it.
 * @returns {import("vite").Plugin}
 */
const weightsApart = (address) => ({
  name: "weights-apart",
  enforce: "pre",
  resolveId: (id) => (id.endsWith("weights-text.ts") ? { id: address, external: true } : undefined),
});

const LOCALES = join(ROOT, "www", "locales");

/** The tags of the languages that have a file. English is in the scripts themselves. */
export const languages = () =>
  readdirSync(LOCALES)
    .filter((name) => name.endsWith(".ts"))
    .map((name) => parse(name).name);

/**
 * Leaves each language as a module in locales/, beside the package's entries.
 * @type {import("vite").Plugin}
 */
const languagesApart = {
  name: "languages-apart",
  enforce: "pre",
  resolveId(id, importer, { kind }) {
    if (!importer || kind !== "dynamic-import") return undefined;
    const { dir, name } = parse(resolve(dirname(importer), id));
    return dir === LOCALES ? { id: `./locales/${name}.js`, external: true } : undefined;
  },
};

/** @type {Record<string, string>} */
const EMBED_SOURCES = {
  "/embed/": "/www/embed/index.html",
  "/embed/embed.js": "/www/embed/main.ts",
  "/embed/game-2048.js": "/www/element/index.ts",
  "/embed/lazy.js": "/www/element/index.ts",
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

/**
 * @param {string} [pkg] The folder with the wasm and its glue.
 * @returns {Config}
 */
export function serverConfig(pkg) {
  const watch = { ignored: ["**/target/**"] };
  return {
    ...common("pkg", pkg),
    plugins: [dropUnbuiltNote, embedFromSource, fileFacts],
    logLevel: "info",
    server: { watch, preTransformRequests: false },
    // The libraries are ES modules. Bundling one when it is first asked for would reload the page.
    optimizeDeps: { noDiscovery: true },
  };
}

/** @returns {Config} */
export function siteConfig() {
  return {
    ...common("file"),
    base: "./",
    plugins: [dropUnbuiltNote, firstPaint, plainImports, minifyAgain, linkPreview, fileFacts],
    build: {
      target,
      assetsInlineLimit: 0,
      modulePreload: false,
      // In kB. One chunk holds the engine's wasm as hex, which brotli brings to under a fifth.
      chunkSizeWarningLimit: 1000,
    },
  };
}

/**
 * An entry of the package, whole in one file but for the weights and the languages.
 * @param {string} entry
 * @param {string} name
 * @returns {Config}
 */
export function packageConfig(entry, name) {
  return {
    ...common("inline"),
    plugins: [fileFacts, weightsApart("./coach-weights.js"), languagesApart],
    build: {
      target,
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
 * The light entry. Its chunks are named for their content, so two releases never mix.
 * @returns {Config}
 */
export function lazyConfig() {
  const config = packageConfig("www/element/index.ts", "lazy");
  return {
    ...config,
    plugins: [fileFacts, weightsApart("../coach-weights.js")],
    build: {
      ...config.build,
      rolldownOptions: {
        // No chunk may import the entry: a page that loads it as `lazy.js?v=2` would run it twice.
        preserveEntrySignatures: "strict",
        output: {
          minify: true,
          chunkFileNames: "lazy/[name]-[hash].js",
          // All that the first tile needs compresses best as one file.
          codeSplitting: { groups: [{ name: "element", tags: ["$initial"] }] },
        },
      },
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
