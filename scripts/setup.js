// Installs every tool, and says how to use them by hand.
import { delimiter, join } from "node:path";
import { ensurePackages } from "./lib/packages.js";
import { setUp } from "./lib/release.js";
import { IS_WINDOWS, ROOT, say } from "./lib/shell.js";
import { cachedFolders, ensureWasmPack } from "./lib/toolchain.js";

setUp();
await ensurePackages();
ensureWasmPack();
const folders = [...cachedFolders, join(ROOT, "node_modules", ".bin")].join(delimiter);
say("To run `wasm-pack build` or `wasm-pack test` yourself, first put the tools on PATH:");
console.log(IS_WINDOWS ? `$env:PATH = "${folders};$env:PATH"` : `export PATH="${folders}:$PATH"`);
