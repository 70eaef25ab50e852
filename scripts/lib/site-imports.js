// An ESLint rule: the site uses the package as any host would.
import { dirname, join, relative, resolve, sep } from "node:path";
import { ROOT } from "./shell.js";

const ENTRIES = ["game-2048-element/lazy", "game-2048-element/engine"];
const FOLDERS = ["site", "browser", "intl", "locales"];

/**
 * @param {string} source
 * @param {string} importer
 */
function isAllowed(source, importer) {
  if (source.startsWith("game-2048-element")) return ENTRIES.includes(source);
  if (source.startsWith("#") || source.startsWith("/")) return false;
  if (!source.startsWith(".")) return true;
  const [folder = ""] = relative(join(ROOT, "www"), resolve(dirname(importer), source)).split(sep);
  return FOLDERS.includes(folder);
}

/** @type {import("eslint").Rule.RuleModule} */
export const siteImports = {
  meta: {
    messages: {
      private: `The site may import only ${ENTRIES.join(", ")}, www/browser, www/intl and www/locales.`,
    },
  },
  create: (context) => ({
    // Every kind of import and re-export, the dynamic ones too, keeps its path in `source`.
    /** @param {import("estree").Literal} node */
    "Literal.source"(node) {
      if (!isAllowed(String(node.value), context.filename))
        context.report({ node, messageId: "private" });
    },
  }),
};
