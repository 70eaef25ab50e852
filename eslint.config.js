import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";
import { browserSupport } from "./scripts/lint/browser-support.js";

/** The package's own folders, its wasm, and any entry but the two that the site uses. */
const PRIVATE = String.raw`^#|^game-2048-element(?!.(lazy|engine)$)|^(\.\..)+(coach|element|embed|engine|frameworks|library|wasm)\W`;

export default defineConfig(
  globalIgnores(["dist", "lib", "pkg", "target"]),
  js.configs.recommended,
  { plugins: { local: { rules: { "browser-support": browserSupport } } } },
  { files: ["**/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  // The tests name the page's element `game`.
  { files: ["tests/**"], languageOptions: { globals: { game: "readonly" } } },
  { files: ["vite*.ts"], extends: [typescript.configs.recommended] },
  {
    files: ["www/**/*.{ts,tsx}"],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/explicit-module-boundary-types": "error",
      "local/browser-support": "error",
      "no-restricted-properties": [
        "error",
        { property: "innerHTML" },
        { property: "insertAdjacentHTML" },
      ],
    },
  },
  {
    files: ["www/site/**/*.{ts,tsx}"],
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector: `Literal.source[value=/${PRIVATE}/]`,
          message: "The site imports the package by its public entries, as any host would.",
        },
      ],
    },
  },
);
