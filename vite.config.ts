// The site. `vite build` writes dist/, and two more modes add the scripts whose names must stay.
// The development server plays the wasm in pkg/.
import { defineConfig, type UserConfig } from "vite";
import { TARGETS } from "./scripts/lib/browsers.js";
import { serviceWorkerConstants } from "./scripts/lib/offline.js";
import { aliases } from "./scripts/vite/aliases.js";
import { chunk, firstChunk } from "./scripts/vite/chunks.js";
import { embedFromSource } from "./scripts/vite/embed-from-source.js";
import { fileImports } from "./scripts/vite/file-imports.js";
import { dropUnbuiltNote, linkPreview, preloadBoard } from "./scripts/vite/index-html.js";

const common: UserConfig = {
  publicDir: "www/public",
  plugins: [fileImports, dropUnbuiltNote],
  worker: { plugins: () => [fileImports] },
};

const server: UserConfig = {
  ...common,
  resolve: { alias: aliases("pkg") },
  plugins: [common.plugins, embedFromSource],
  server: { watch: { ignored: ["**/target/**"] }, preTransformRequests: false },
  // The libraries are ES modules. Bundling one when it is first asked for would reload the page.
  optimizeDeps: { noDiscovery: true },
};

/** In the order that a visit loads them. */
const SITE_CHUNKS = [
  firstChunk("index", "site/main.ts"),
  // The coach shares it, and must not depend on the site's words.
  chunk("reasons", "intl/reasons.ts"),
  chunk("page-words", "site/page-words.ts"),
  chunk("app", "site/app.tsx"),
];

const site: UserConfig = {
  ...common,
  base: "./",
  appType: "mpa",
  resolve: { alias: aliases("file") },
  plugins: [common.plugins, preloadBoard, linkPreview],
  build: {
    target: TARGETS,
    modulePreload: false,
    rolldownOptions: {
      output: { codeSplitting: { groups: SITE_CHUNKS } },
      checks: { bundlerTimings: false },
      // The engine's entry also exports `Coach`. The site must not load the coach's glue for that.
      treeshake: { moduleSideEffects: [{ test: /\b(web|wasm)[\\/]coach\b/, sideEffects: false }] },
    },
  },
};

function script(input: string, name: string, define?: Record<string, string>): UserConfig {
  const rolldownOptions = { input, output: { entryFileNames: name } };
  return {
    publicDir: false,
    define,
    build: { target: TARGETS, emptyOutDir: false, rolldownOptions },
  };
}

export default defineConfig(({ command, mode, isPreview }) => {
  if (command === "serve" && !isPreview) return server;
  if (mode === "embed") return script("www/embed/main.ts", "embed/embed.js");
  if (mode === "service-worker")
    return script("www/site/service-worker/index.ts", "sw.js", serviceWorkerConstants());
  return site;
});
