// Cargo allows no circle of crates, and the linter none in TypeScript. This is for Rust's modules.
import assert from "node:assert/strict";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { test } from "node:test";
import { ROOT } from "../support/paths.js";

const codeOf = (file) =>
  readFileSync(file, "utf8")
    .replace(/#\[cfg\(test\)\]\nmod tests \{.*/s, "")
    .replace(/\/\/.*|\$crate|crate::error_enum/g, "");

/** The file that `names` lead to from a folder, through any re-export on the way. */
function resolve(folder, [name, ...rest]) {
  if (name === "super") return resolve(dirname(folder), rest);
  if (existsSync(join(folder, `${name}.rs`))) return join(folder, `${name}.rs`);
  if (existsSync(join(folder, name))) return resolve(join(folder, name), [...rest, "mod"]);
  const parent = ["mod.rs", "lib.rs"].map((file) => join(folder, file)).find(existsSync);
  const [, from] = new RegExp(`pub use (\\w+)::[^;]*\\b${name}\\b`).exec(codeOf(parent)) ?? [];
  return from ? resolve(folder, [from]) : parent;
}

function importsOf(file, source) {
  const uses = codeOf(file).matchAll(/\b(crate|super)::((?:\w+::)*)(\w+|\{[^;]*\})/g);
  const children = [...codeOf(file).matchAll(/^(?:pub\S* )?mod (\w+);/gm)];
  const named = [...uses].flatMap(([, start, path, last]) =>
    last
      .match(/(?<![\w:]|::\{[^}]*)\w+(::\w+)*/g)
      .map((leaf) =>
        resolve(start === "crate" ? source : dirname(file), (path + leaf).split("::")),
      ),
  );
  return [...named, ...children.map(([, name]) => resolve(dirname(file), [name]))];
}

test("no Rust module imports itself by way of another", () => {
  const crates = readdirSync(join(ROOT, "crates")).map((name) => join("crates", name));
  const circles = new Set();
  const done = new Set();
  function visit(file, source, path) {
    if (path.includes(file)) {
      const circle = path.slice(path.indexOf(file));
      if (circle.length > 1) circles.add(circle.map((each) => relative(ROOT, each)).join(" > "));
    } else if (!done.has(file) && !/tests/.test(relative(source, file))) {
      for (const next of importsOf(file, source)) visit(next, source, [...path, file]);
      done.add(file);
    }
  }
  for (const source of [".", ...crates].map((name) => join(ROOT, name, "src")))
    visit(join(source, "lib.rs"), source, []);
  assert.ok(done.size > 100);
  assert.deepEqual([...circles], []);
});
