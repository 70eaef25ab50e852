// The site. `vite build` writes dist/, and two more modes add the scripts whose names must stay.
import { defineConfig, type UserConfig } from "vite";
import { TARGETS } from "./scripts/lib/browsers.js";
import { ROOT } from "./scripts/lib/shell.js";
import { aliases, chunk, fileImports, firstChunk, source } from "./scripts/vite/common.js";
import { describeBuild } from "./scripts/vite/offline.js";
import { embedFromSource, firstPaint, preloadStarter, siteUrl } from "./scripts/vite/site.js";

/** The engine's entry also exports `Coach`. The site must not load the coach's glue for that. */
const treeshake = { moduleSideEffects: [{ test: /\b(web|wasm)[\\/]coach\b/, sideEffects: false }] };

const common: UserConfig = {
  root: source("site"),
  publicDir: source("public"),
  resolve: { alias: aliases("file") },
  plugins: [fileImports],
  worker: { plugins: () => [fileImports], rolldownOptions: { treeshake } },
};

const server: UserConfig = {
  ...common,
  plugins: [common.plugins, embedFromSource],
  server: { fs: { allow: [ROOT] }, preTransformRequests: false },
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
  chunk("panels", "site/panels.ts"),
];

const site: UserConfig = {
  ...common,
  base: "./",
  appType: "mpa",
  plugins: [common.plugins, firstPaint, preloadStarter, siteUrl(process.env.SITE_URL)],
  build: {
    target: TARGETS,
    outDir: `${ROOT}dist`,
    emptyOutDir: true,
    modulePreload: false,
    rolldownOptions: {
      output: { codeSplitting: { groups: SITE_CHUNKS } },
      checks: { bundlerTimings: false },
      treeshake,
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
  if (mode === "service-worker") {
    const define = { BUILD: JSON.stringify(describeBuild()) };
    return script("www/site/service-worker/index.ts", "sw.js", define);
  }
  return site;
});
