// Writes lib/custom-elements.json, from which editors complete the tag. Its names and types are
// read from the code, and its descriptions from the docs' tables, so no list is kept by hand.
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { ROOT } from "./shell.js";

const [TAG, CLASS] = ["game-2048", "Game2048Element"];

/** @param {string[]} path */
const read = (...path) => readFileSync(join(ROOT, ...path), "utf8");

/** @param {string} folder */
const readFolder = (folder) =>
  readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" })
    .filter((name) => /\.(ts|rs)$/.test(name))
    .map((name) => read(folder, name))
    .join("\n");

/**
 * What the pattern's group matches, sorted and without repeats.
 * @param {string} text
 * @param {RegExp} pattern
 */
const namesIn = (text, pattern) =>
  [...new Set(Array.from(text.matchAll(pattern), ([, name]) => name))].sort((a, b) =>
    a.localeCompare(b, "en", { numeric: true }),
  );

/**
 * Reads the tables in one section of the docs, each of whose rows starts with names in backticks.
 * @param {string} heading
 * @param {number} column The one that describes them.
 * @returns {Map<string, string>}
 */
function descriptionsUnder(heading, column) {
  const sections = read("docs", "embedding.md").split(/^#{2,3} /m);
  const section = sections.find((text) => text.split(/\r?\n/)[0] === heading);
  if (!section) throw new Error(`docs/embedding.md has no section "${heading}".`);
  const descriptions = new Map();
  for (const row of section.match(/^\| `.*/gm) ?? []) {
    const cells = row.split("|").slice(1);
    const withoutLinks = cells[column].trim().replace(/\[(.*?)\]\(.*?\)/g, "$1");
    for (const name of namesIn(cells[0], /`(?:await )?([\w-]+)/g))
      descriptions.set(name, withoutLinks);
  }
  return descriptions;
}

/** The attributes, members and events, from the package's type declarations. */
function describeScripting() {
  /** @param {string} name */
  const pathOf = (name) => join(ROOT, "lib", "types", "element", `${name}.d.ts`);
  const options = { strict: true, module: ts.ModuleKind.NodeNext, types: [] };
  const program = ts.createProgram([pathOf("index")], options);
  const checker = program.getTypeChecker();

  /**
   * @param {string} file
   * @param {string} name
   */
  function exported(file, name) {
    const source = program.getSourceFile(pathOf(file));
    const module = source && checker.getSymbolAtLocation(source);
    const symbol = module && checker.tryGetMemberInModuleExports(name, module);
    if (!symbol) throw new Error(`www/element/${file}.ts does not export ${name}.`);
    return symbol;
  }
  /** @param {ts.Type} type */
  const written = (type) => ({
    text: checker.typeToString(type, undefined, ts.TypeFormatFlags.NoTruncation),
  });
  /** @param {ts.Symbol} symbol */
  const typeOf = (symbol) => written(checker.getTypeOfSymbol(symbol));

  const attributeDocs = descriptionsUnder("Attributes", 2);
  const fields = checker.getDeclaredTypeOfSymbol(exported("attributes", "AttributeProperties"));
  const attributes = fields.getProperties().map((field) => {
    const name = field.name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
    const description = attributeDocs.get(name);
    return { name, fieldName: field.name, type: typeOf(field), description };
  });

  const memberDocs = descriptionsUnder("Properties and methods", 1);
  /** @param {ts.Symbol} member */
  function describeMember(member) {
    const { name, flags } = member;
    const comment = ts.displayPartsToString(member.getDocumentationComment(checker));
    const description = comment || memberDocs.get(name);
    if (!(flags & ts.SymbolFlags.Method)) {
      const readonly = !(flags & ts.SymbolFlags.SetAccessor);
      return { kind: "field", name, description, type: typeOf(member), readonly };
    }
    const [signature] = checker.getTypeOfSymbol(member).getCallSignatures();
    const parameters = signature.getDeclaration().parameters.map((parameter) => ({
      name: parameter.name.getText(),
      type: { text: parameter.type?.getText() },
      optional: checker.isOptionalParameter(parameter),
    }));
    const type = written(signature.getReturnType());
    return { kind: "method", name, description, parameters, return: { type } };
  }
  const element = exported("element", CLASS);
  const ownMembers = checker
    .getDeclaredTypeOfSymbol(element)
    .getProperties()
    .filter(({ valueDeclaration }) => valueDeclaration?.parent === element.valueDeclaration)
    // Only the browser calls the lifecycle's callbacks.
    .filter(({ name }) => !/^#|Callback$/.test(name));
  const attributeFields = attributes.map(({ name, fieldName, ...rest }) => ({
    kind: "field",
    name: fieldName,
    attribute: name,
    reflects: true,
    ...rest,
  }));

  const eventDocs = descriptionsUnder("Events", 1);
  const events = checker
    .getDeclaredTypeOfSymbol(exported("events", "GameEventMap"))
    .getProperties()
    .map((event) => ({
      name: event.name,
      type: typeOf(event),
      description: eventDocs.get(event.name),
    }));

  return { attributes, members: [...attributeFields, ...ownMembers.map(describeMember)], events };
}

/** The slots and parts that the views make, and the custom properties that the built styles read. */
function describeStyling() {
  const views = readFolder("www/element/view") + readFolder("src/dom");
  const [slotDocs, styleDocs] = [descriptionsUnder("Slots", 1), descriptionsUnder("Styling", 1)];
  // `part("name")` and `{ part: "name" }` in TypeScript, and `("part", "name")` in Rust.
  // A union of strings is the type of some other `part`.
  const parts = namesIn(views, /(?:\bpart[(:]|"part",)\s*["`]([\w-]+)\b(?!" \|)/g);
  const properties = namesIn(read("lib", "game-2048.js"), /var\(--game-2048-([\w-]*\w)[,)]/g);
  return {
    slots: namesIn(views, /\bslot\("([\w-]+)"/g).map((name) => ({
      name,
      description: slotDocs.get(name),
    })),
    cssParts: parts.map((name) => ({ name })),
    cssProperties: properties.map((name) => ({
      name: `--${TAG}-${name}`,
      description: styleDocs.get(name.replace(/\d+/, "N")),
    })),
  };
}

/** Needs the scripts and the types in lib/. */
export function writeCustomElements() {
  const module = "lib/game-2048.js";
  const element = {
    kind: "class",
    name: CLASS,
    description: "The game 2048.",
    customElement: true,
    tagName: TAG,
    superclass: { name: "HTMLElement", package: "global:" },
    ...describeScripting(),
    ...describeStyling(),
  };
  const declaration = { name: CLASS, module };
  const exports = [
    { kind: "js", name: CLASS, declaration },
    { kind: "custom-element-definition", name: TAG, declaration },
  ];
  const modules = [
    { kind: "javascript-module", path: module, declarations: [element], exports },
    { kind: "javascript-module", path: "lib/lazy.js", exports },
  ];
  const text = JSON.stringify({ schemaVersion: "2.1.0", modules }, undefined, 2);
  writeFileSync(join(ROOT, "lib", "custom-elements.json"), `${text}\n`);
}
