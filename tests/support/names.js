import assert from "node:assert/strict";

const without = (names, others) => names.filter((name) => !others.includes(name));

export function assertIncludes(found, listed) {
  const gone = without(listed, found);
  assert.ok(gone.length === 0, `Public names have gone: ${gone.join(" ")}`);
}

export function assertExactly(found, listed) {
  assertIncludes(found, listed);
  const added = without(found, listed);
  assert.ok(
    added.length === 0,
    `Hide these, or add them to tests/public-names.js: ${added.join(" ")}`,
  );
}
