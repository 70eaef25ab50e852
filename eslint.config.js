import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";
import { browserSupport } from "./scripts/lib/browser-support.js";
import { siteImports } from "./scripts/lib/site-imports.js";

const rules = { "browser-support": browserSupport, "site-imports": siteImports };

export default defineConfig(
  globalIgnores(["dist", "lib", "pkg", "target"]),
  js.configs.recommended,
  { plugins: { local: { rules } } },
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
    rules: { "local/site-imports": "error" },
  },
);
