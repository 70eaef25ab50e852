import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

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
);
