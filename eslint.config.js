import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";
import { siteImports } from "./scripts/lib/site-imports.js";

export default defineConfig(
  globalIgnores(["dist", "lib", "pkg", "target"]),
  js.configs.recommended,
  { files: ["**/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  // The tests name the page's element `game`.
  { files: ["tests/**"], languageOptions: { globals: { game: "readonly" } } },
  {
    files: ["www/**/*.{ts,tsx}"],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/explicit-module-boundary-types": "error",
      "no-restricted-properties": [
        "error",
        { property: "innerHTML" },
        { property: "insertAdjacentHTML" },
      ],
    },
  },
  {
    files: ["www/site/**/*.{ts,tsx}"],
    plugins: { local: { rules: { "site-imports": siteImports } } },
    rules: { "local/site-imports": "error" },
  },
);
