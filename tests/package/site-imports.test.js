import { test } from "node:test";
import { RuleTester } from "eslint";
import { builtinRules } from "eslint/use-at-your-own-risk";
import typescript from "typescript-eslint";
import config from "../../eslint.config.js";

const RULE = "no-restricted-syntax";
const [, ...options] = config.findLast(({ rules }) => rules?.[RULE]).rules[RULE];

test("the lint keeps the site to the package's public entries", () => {
  const tester = new RuleTester({ languageOptions: { parser: typescript.parser } });
  tester.run(RULE, builtinRules.get(RULE), {
    valid: [
      'import "game-2048-element/lazy"',
      'import("game-2048-element/engine")',
      'import "preact"',
      'import "../../intl/messages.js"',
      'import "../../locales/en/site.js"',
    ].map((code) => ({ code, options })),
    invalid: [
      'import "../../element/index.js"',
      'import type { Size } from "../../engine/types.js"',
      'type Size = import("../../engine/types.js").Size',
      'export * from "../../coach/types.js"',
      'import("../../library/index.js")',
      'import "#engine"',
      'import "game-2048-element"',
    ].map((code) => ({ code, options, errors: 1 })),
  });
});
