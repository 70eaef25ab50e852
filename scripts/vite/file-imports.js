import { readFileSync, statSync } from "node:fs";

/**
 * `file?hex` imports a file's content, and `file?size` its length.
 * @type {import("vite").Plugin}
 */
export const fileImports = {
  name: "file-imports",
  enforce: "pre",
  load(id) {
    const [path = "", query] = id.split("?");
    if (query === "hex") return `export default "${readFileSync(path, "hex")}";`;
    return query === "size" ? `export default ${statSync(path).size};` : undefined;
  },
};
