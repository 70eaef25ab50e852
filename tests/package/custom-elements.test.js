// The package's custom-elements.json against ../public-names.js.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../support/paths.js";
import { CLASSES, ELEMENT } from "../public-names.js";
import { assertExactly } from "../support/names.js";

const readJson = (path) => JSON.parse(readFileSync(join(ROOT, path), "utf8"));
const [element] = readJson(readJson("package.json").customElements).modules[0].declarations;
const names = (list) => list.map(({ name }) => name);
const named = (list, wanted) => list.find(({ name }) => name === wanted);

test("custom-elements.json has exactly the element's public names", () => {
  const { properties, methods } = CLASSES.Game2048Element;
  const members = (wanted) => names(element.members.filter(({ kind }) => kind === wanted));
  assert.equal(element.tagName, "game-2048");
  assertExactly(names(element.attributes), ELEMENT.attributes);
  assertExactly(members("field"), properties);
  assertExactly(
    members("method"),
    methods.filter((name) => !name.endsWith("Callback")),
  );
  assertExactly(names(element.events), Object.keys(ELEMENT.events));
  assertExactly(names(element.slots), ELEMENT.slots);
  assertExactly(names(element.cssParts), ELEMENT.parts);
  assertExactly(
    names(element.cssProperties),
    [...ELEMENT.colourProperties, ...ELEMENT.otherProperties].map((name) => `--game-2048-${name}`),
  );
});

test("custom-elements.json gives an editor types and descriptions", () => {
  const { attributes, members, events, slots, cssProperties } = element;
  assert.equal(named(attributes, "palette").type.text, '"classic" | "prism"');
  assert.equal(named(attributes, "move-limit").fieldName, "moveLimit");
  assert.deepEqual(
    ["score", "labels"].map((name) => named(members, name).readonly),
    [true, undefined],
  );
  assert.deepEqual(named(members, "load").parameters, [
    { name: "text", type: { text: "string" } },
    { name: "options", type: { text: "LoadOptions" }, default: "{}" },
  ]);
  assert.equal(named(events, "game-win").type.text, 'GameEventMap["game-win"]');
  const described = [...attributes, ...members, ...events, ...slots, ...cssProperties];
  assert.deepEqual(names(described.filter(({ description }) => !description)), []);
});
