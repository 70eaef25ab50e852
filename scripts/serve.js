// Serves the source with the pkg/ that `wasm-pack build` made, and reloads on each edit.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { listenOptions } from "./lib/listen.js";
import { checkNode, ensurePackages } from "./lib/packages.js";
import { ROOT, stop } from "./lib/shell.js";

if (!existsSync(join(ROOT, "pkg", "game2048.js"))) {
  stop("There is no pkg/ yet. Run `wasm-pack build` first, or `npm start` to do everything.");
}
checkNode();
await ensurePackages();
const { createServer } = await import("vite");
const server = await createServer({ root: ROOT, server: listenOptions() });
await server.listen();
server.printUrls();
