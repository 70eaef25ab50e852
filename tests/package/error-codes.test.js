import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { transformSync } from "esbuild";

const ROOT = new URL("../../", import.meta.url);
const read = (path) => readFileSync(new URL(path, ROOT), "utf8");

const { code } = transformSync(read("www/locales/en/errors.ts"), { loader: "ts" });
const { ERRORS } = await import(`data:text/javascript,${encodeURIComponent(code)}`);

/** A line of an `error_enum!`: `Name { field: Type } => Kind, "code",`. */
const VARIANT = /(\w+)\s*(?:\{([^{}]*)\})?\s*=>\s*[A-Z]\w+,\s*"([^"]+)",/g;

test("every error code in Rust has words, whose placeholders are its variant's fields", () => {
  const source = readdirSync(new URL("src", ROOT), { recursive: true })
    .filter((name) => name.endsWith(".rs"))
    .map((name) => read(`src/${name}`))
    .join("\n");
  const enums = source.match(/error_enum! \{\n.*?\n\}/gs);
  assert.equal(enums.length, source.match(/error_enum!/g).length);
  for (const declaration of enums) {
    const variants = [...declaration.matchAll(VARIANT)];
    assert.equal(variants.length, declaration.match(/=>/g).length, declaration);
    for (const [, name, fields = "", code] of variants) {
      assert.ok(Object.hasOwn(ERRORS, code), `${name}: "${code}" has no words`);
      const words = ERRORS[code];
      const used = JSON.stringify(words).match(/(?<=\{)\w+(?=\})/g) ?? [];
      if (typeof words !== "string") used.push(words.by ?? "count");
      const given = [...(fields.match(/\w+(?=: )/g) ?? []), "reason"];
      for (const each of used) assert.ok(given.includes(each), `${name} has no {${each}}`);
    }
  }
});
