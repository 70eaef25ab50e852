import { join } from "node:path";
import { test } from "node:test";
import { RuleTester } from "eslint";
import typescript from "typescript-eslint";
import { ROOT } from "../../scripts/lib/shell.js";
import { siteImports } from "../../scripts/lib/site-imports.js";

const filename = join(ROOT, "www", "site", "games", "list.ts");

test("the lint keeps the site to the package's public entries", () => {
  const tester = new RuleTester({ languageOptions: { parser: typescript.parser } });
  tester.run("site-imports", siteImports, {
    valid: [
      'import "game-2048-element/lazy"',
      'import("game-2048-element/engine")',
      'import "preact"',
      'import "../engine/own.js"',
      'import "../../intl/messages.js"',
      'import "../../locales/en/site.js"',
    ].map((code) => ({ code, filename })),
    invalid: [
      'import "../../element/index.js"',
      'import type { Size } from "../../engine/types.js"',
      'type Size = import("../../engine/types.js").Size',
      'export * from "../../coach/types.js"',
      'import("../../library/index.js")',
      'import "#engine"',
      'import "game-2048-element"',
    ].map((code) => ({ code, filename, errors: 1 })),
  });
});
