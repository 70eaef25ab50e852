// Writes lib/custom-elements.json, from which editors complete the tag.
import { readFileSync } from "node:fs";

const attributes = [];

/** Reads a row of `ATTRIBUTES`, which the analyzer cannot find in the class. */
function analyzePhase({ ts, node }) {
  const values = ts.isPropertyAssignment(node) && node.jsDoc && node.initializer.properties?.[0];
  if (!values) return;
  const choices = values.initializer.elements?.map((value) => value.getText()).join(" | ");
  attributes.push({
    name: node.name.text,
    fieldName: node.name.text.replace(/-(.)/g, (_, letter) => letter.toUpperCase()),
    type: { text: choices ?? (values.initializer.text === "switch" ? "boolean" : "string") },
    description: node.jsDoc[0].comment,
  });
}

function tileProperties() {
  const [, values] = /\$values: (.*?);/s.exec(readFileSync("styles/_tile-colours.scss", "utf8"));
  return values.match(/\d+/g).flatMap((value) => [
    { name: `--game-2048-tile-${value}`, description: "That tile's background" },
    { name: `--game-2048-tile-${value}-text`, description: "That tile's number" },
  ]);
}

/** Keeps the element's public part, under the path that the package has. */
function packageLinkPhase({ customElementsManifest: manifest }) {
  const module = manifest.modules.find(({ path }) => path.endsWith("/element.ts"));
  const element = module.declarations.find(({ tagName }) => tagName);
  const fields = attributes.map(({ name, fieldName, ...rest }) => ({
    kind: "field",
    name: fieldName,
    attribute: name,
    reflects: true,
    ...rest,
  }));
  element.superclass = { name: "HTMLElement", package: "global:" };
  element.attributes = attributes;
  element.members = [
    ...fields,
    ...element.members.filter(({ description, name }) => description && name[0] !== "#"),
  ];
  element.cssProperties.push(...tileProperties());
  module.path = "lib/game-2048.js";
  for (const { declaration } of module.exports) declaration.module = module.path;
  manifest.modules = [module];
}

export default {
  globs: ["www/element/attributes.ts", "www/element/element.ts"],
  outdir: "lib",
  packagejson: false,
  plugins: [{ name: "game-2048", analyzePhase, packageLinkPhase }],
};
