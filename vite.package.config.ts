// The package, in lib/. Each mode is a build of its own, since no two entries may share a file.
import { readdirSync } from "node:fs";
import { defineConfig, type Rolldown, type UserConfig } from "vite";
import { TARGETS } from "./scripts/lib/browsers.js";
import { aliases, fileImports, firstChunk, source } from "./scripts/vite/common.js";
import { languagesApart, standIn, weightsApart } from "./scripts/vite/externals.js";

/** English is in the scripts themselves. */
const LANGUAGES = readdirSync(source("locales")).filter((name) => name.endsWith(".ts"));

const NOT_IN_MINI = [
  "element/lazy-coach",
  "element/load-library",
  "element/missing-parts",
  "element/other-games",
  "element/starter",
  "element/view/coach-buttons",
  "element/view/coach-layers",
  "intl/languages",
  "library/old-data",
  "library/old-keys",
];

function library(entry: Record<string, string>, output: Rolldown.OutputOptions): UserConfig {
  return {
    publicDir: false,
    resolve: { alias: aliases("inline") },
    plugins: [fileImports],
    worker: { plugins: () => [fileImports] },
    build: {
      target: TARGETS,
      outDir: "lib",
      emptyOutDir: false,
      lib: { entry, formats: ["es"] },
      minify: Boolean(output.minify),
      // No chunk may import an entry: a page that loads `lazy.js?v=2` would run it twice.
      rolldownOptions: {
        preserveEntrySignatures: "strict",
        output,
        checks: { bundlerTimings: false },
      },
    },
  };
}

const MODES: Record<string, UserConfig> = {
  // The element in one file, but for the weights and the languages.
  element: {
    ...library({ "game-2048": "www/element/index.ts" }, { minify: true, codeSplitting: false }),
    plugins: [
      fileImports,
      weightsApart("./coach-weights.js"),
      languagesApart,
      standIn("element/not-included.ts", ["element/starter"]),
    ],
  },

  // The same in chunks. They are named for their content, so two releases never mix.
  lazy: {
    ...library(
      { lazy: "www/element/index.ts" },
      {
        minify: true,
        chunkFileNames: "lazy/[name]-[hash].js",
        codeSplitting: { groups: [firstChunk("element", "element/index.ts")] },
      },
    ),
    plugins: [fileImports, weightsApart("../coach-weights.js")],
  },

  // The game alone, in a file that asks for no other.
  mini: {
    ...library(
      { mini: "www/element/index.ts" },
      { minify: true, comments: false, codeSplitting: false },
    ),
    resolve: { alias: { ...aliases("inline"), "#board": source("wasm/mini-inline.ts") } },
    plugins: [
      fileImports,
      standIn("element/all-parts.ts", ["element/later-parts"]),
      standIn("element/board-at-once.ts", ["element/load-board"]),
      standIn("element/not-included.ts", NOT_IN_MINI),
    ],
  },

  // Not minified, since Node prints the line that threw.
  engine: {
    ...library({ engine: "www/engine/index.ts" }, { minify: false, codeSplitting: false }),
    // Bots want speed, so their `Game` is the one in the coach's module.
    resolve: { alias: { ...aliases("inline"), "#engine": source("wasm/coach-inline.ts") } },
    plugins: [fileImports, weightsApart("./coach-weights.js")],
  },

  // What the entries above leave out.
  languages: library(
    Object.fromEntries(
      LANGUAGES.map((name) => [`locales/${name.slice(0, -3)}`, `www/locales/${name}`]),
    ),
    { minify: true },
  ),
};

export default defineConfig(({ mode }) => {
  const config = MODES[mode];
  if (!config) throw new Error(`Give --mode as one of: ${Object.keys(MODES).join(", ")}.`);
  return config;
});
