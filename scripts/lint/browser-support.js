// An ESLint rule: the source uses no API that one of the oldest browsers lacks. It asks TypeScript
// what each name is, and so sees `element.role`, which rules that go by the text alone cannot.
// `indexedDB.databases?.()` is allowed, since `?.` copes with a browser that lacks it.
import { createRequire } from "node:module";
import { OLDEST } from "../lib/browsers.js";

/** @type {import("@mdn/browser-compat-data").CompatData} */
const { api, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** The code that uses these carries on without them. Each is an interface, or one member of it. */
const OPTIONAL = [
  "Clipboard.write",
  "ClipboardItem",
  "Navigator.share",
  "Navigator.wakeLock",
  "TouchEvent",
  "TouchList",
  "UserActivation",
  "WakeLock",
  "WakeLockSentinel",
];

/** @typedef {import("@mdn/browser-compat-data").Identifier} Feature */

/** @param {Feature | undefined} feature */
function browsersLacking(feature) {
  const support = Object(feature?.__compat?.support);
  return Object.entries(OLDEST).flatMap(([browser, oldest]) => {
    /** @type {import("@mdn/browser-compat-data").SimpleSupportStatement[]} */
    const statements = [support[browser === "ios" ? "safari_ios" : browser] ?? []].flat();
    const hasIt = statements.some(({ version_added, flags, prefix, alternative_name }) => {
      const since = String(version_added).replace("≤", "");
      const isOldEnough =
        /^\d/.test(since) && since.localeCompare(oldest, "en", { numeric: true }) <= 0;
      return isOldEnough && !flags && !prefix && !alternative_name;
    });
    return statements.length === 0 || hasIt ? [] : [`${browser} ${oldest}`];
  });
}

/**
 * The names that MDN may list a type's members under: its own, and those that it extends.
 * @param {import("typescript").Type} type
 * @returns {string[]}
 */
function namesOf(type) {
  if (type.isUnionOrIntersection()) return type.types.flatMap(namesOf);
  const name = type.getSymbol()?.name.replace(/^Readonly|Constructor$/, "") ?? "";
  return [name, ...(type.getBaseTypes() ?? []).flatMap(namesOf)];
}

/** @param {string} name */
const featureNamed = (name) =>
  api[name] ?? javascript.builtins?.[name] ?? javascript.builtins?.Intl?.[name];

/** @type {import("eslint").Rule.RuleModule} */
export const browserSupport = {
  meta: { messages: { missing: "{{name}} is not in {{browsers}}." } },
  create(context) {
    const { program, getTypeAtLocation, getSymbolAtLocation } = context.sourceCode.parserServices;
    const checker = program.getTypeChecker();

    /**
     * @param {import("estree").Identifier} node
     * @param {(Feature | undefined)[]} candidates
     */
    function check(node, candidates) {
      const browsers = browsersLacking(candidates.find(Boolean)).join(", ");
      const file = browsers && getSymbolAtLocation(node)?.declarations?.[0]?.getSourceFile();
      if (file && program.isSourceFileDefaultLibrary(file))
        context.report({ node, messageId: "missing", data: { name: node.name, browsers } });
    }

    return {
      MemberExpression(node) {
        const { object, property, computed, parent } = node;
        const isGuarded =
          "optional" in parent && parent.optional && parent.range?.[0] === node.range?.[0];
        if (computed || isGuarded || property.type !== "Identifier") return;
        const type = checker.getApparentType(getTypeAtLocation(object).getNonNullableType());
        const owners = [...namesOf(type), object.type === "Identifier" ? object.name : ""];
        const { name } = property;
        const names = owners.flatMap((owner) => [owner, `${owner}.${name}`]);
        if (names.some((each) => OPTIONAL.includes(each))) return;
        check(
          property,
          owners.map(featureNamed).map((owner) => owner?.[name] ?? owner?.[`${name}_static`]),
        );
      },
      /** @param {import("estree").Identifier} node */
      "Identifier.callee, Identifier.object"(node) {
        if (!OPTIONAL.includes(node.name))
          check(node, [featureNamed(node.name), api.Window?.[node.name]]);
      },
    };
  },
};
