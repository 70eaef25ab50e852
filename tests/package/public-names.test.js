// The package and the project against ../public-names.js.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import * as element from "game-2048-element";
import * as engine from "game-2048-element/engine";
import ts from "typescript";
import { ROOT } from "../support/paths.js";
import { CLASSES, ELEMENT, ENTRIES, PROJECT } from "../public-names.js";
import { assertExactly, assertIncludes } from "../support/names.js";

const source = (name) => readFileSync(join(ROOT, name), "utf8");

for (const [entry, { values }] of Object.entries(ENTRIES)) {
  test(`${entry} exports the listed values`, async () => {
    assertExactly(Object.keys(await import(entry)), values);
  });
}

test("the entries export the listed types, in their released shapes", () => {
  const file = join(ROOT, "tests/package/released-types.ts");
  const options = { strict: true, module: ts.ModuleKind.NodeNext, types: [], skipLibCheck: true };
  const program = ts.createProgram([file], options);
  const host = ts.createCompilerHost(options);
  assert.equal(ts.formatDiagnostics(ts.getPreEmitDiagnostics(program), host), "");

  const checker = program.getTypeChecker();
  const exportsOf = (entry) => {
    const { resolvedFileName } = ts.resolveModuleName(entry, file, options, host).resolvedModule;
    const module = checker.getSymbolAtLocation(program.getSourceFile(resolvedFileName));
    return checker.getExportsOfModule(module);
  };
  const nameOf = ({ name }) => name;
  for (const [entry, { values, types }] of Object.entries(ENTRIES))
    assertExactly(exportsOf(entry).map(nameOf), [...values, ...types]);

  const labels = exportsOf("game-2048-element").find(({ name }) => name === "Labels");
  assertIncludes(checker.getDeclaredTypeOfSymbol(labels).getProperties().map(nameOf), [
    ...ELEMENT.labels,
    ...Object.keys(ELEMENT.labelsWithPlaceholders),
  ]);
});

for (const [name, { statics, properties, methods }] of Object.entries(CLASSES)) {
  test(`${name} has the listed members`, () => {
    const found = { statics: [], properties: [], methods: [] };
    // In Node the element's class extends Object, so all that is above it is the package's own.
    let level = { ...element, ...engine }[name];
    for (; level !== Object && level.prototype; level = Object.getPrototypeOf(level)) {
      const own = Object.getOwnPropertyNames(level);
      found.statics.push(...own.filter((key) => !["length", "name", "prototype"].includes(key)));
      const members = Object.entries(Object.getOwnPropertyDescriptors(level.prototype));
      for (const [key, { value }] of members.filter(([key]) => key !== "constructor"))
        found[typeof value === "function" ? "methods" : "properties"].push(key);
    }
    assertExactly(found.statics, statics);
    assertExactly(found.properties, properties);
    assertExactly(found.methods, methods);
  });
}

test("the element observes the listed attributes", () => {
  assertExactly(element.Game2048Element.observedAttributes, ELEMENT.attributes);
});

test("the npm scripts, the package's exports and the built files are there", () => {
  const { scripts, exports } = JSON.parse(source("package.json"));
  assertIncludes(Object.keys(scripts), PROJECT.npmScripts);
  assertIncludes(Object.keys(exports), PROJECT.packageExports);
  const built = PROJECT.files.filter((path) => existsSync(join(ROOT, path)));
  assertIncludes(built, PROJECT.files);
});
