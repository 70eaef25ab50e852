// The linters that hold the source to the oldest browsers.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Linter } from "eslint";
import ts from "typescript";
import { parser } from "typescript-eslint";
import { browserSupport } from "../../scripts/lint/browser-support.js";
import { OLDEST } from "../../scripts/lib/browsers.js";
import { ROOT } from "../support/paths.js";
import { unsupportedCss } from "../../scripts/lint/style-support.js";
import { scratchFolder } from "../support/processes.js";

test("an API that an oldest browser lacks is a fault, unless `?.` guards it", () => {
  const code = `
    document.body.role = "timer";
    indexedDB.databases();
    [1].toSorted();
    new CompressionStream("gzip");
    Promise.withResolvers();
    requestIdleCallback(() => {});
    indexedDB.databases?.();
    ({ role: "ours" }).role;`;
  const folder = scratchFolder();
  const file = join(folder, "sample.ts");
  writeFileSync(file, code);
  const program = ts.createProgram([file], { target: ts.ScriptTarget.ES2024, types: [] });
  const config = {
    files: ["*.ts"],
    languageOptions: { parser, parserOptions: { programs: [program] } },
    plugins: { local: { rules: { browserSupport } } },
    rules: { "local/browserSupport": "error" },
  };
  const faults = new Linter({ cwd: folder }).verify(code, config, file);
  assert.deepEqual(
    faults.map(({ message }) => message.split(" ")[0]),
    ["role", "databases", "toSorted", "withResolvers", "requestIdleCallback"],
  );
});

test("CSS that an oldest browser lacks is a fault", async () => {
  assert.deepEqual(await unsupportedCss("a:has(b) { color: red }"), [
    "css-has is not in Firefox (113).",
  ]);
  assert.deepEqual(await unsupportedCss("a:is(b) { display: grid }"), []);
});

test("the pages and the docs state the versions that the linters hold", () => {
  const stated = new RegExp(
    `Chrome (and Edge )?${OLDEST.chrome}, Firefox ${OLDEST.firefox}(,| and) Safari ${OLDEST.safari}`,
  );
  for (const path of ["www/site/index.html", "www/embed/index.html", "docs/element.md"])
    assert.match(readFileSync(join(ROOT, path), "utf8"), stated);
});
