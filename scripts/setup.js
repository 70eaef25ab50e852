// Installs what `wasm-pack build` needs, and with `--tests` what `wasm-pack test` does.
import { delimiter, join } from "node:path";
import { setUp } from "./lib/release.js";
import { IS_WINDOWS, ROOT, say, stopWith, which } from "./lib/shell.js";
import { cachedFolders, ensureTestRunner, ensureWasmPack } from "./lib/toolchain.js";
import { ensureTools } from "./lib/wasm.js";

setUp();
if (process.argv.includes("--tests")) ensureTestRunner();
await ensureTools().catch(stopWith);
ensureWasmPack();
const folders = [...cachedFolders, join(ROOT, "node_modules", ".bin")].join(delimiter);
say("To run `wasm-pack build` yourself, first put the tools on PATH:");
console.log(IS_WINDOWS ? `$env:PATH = "${folders};$env:PATH"` : `export PATH="${folders}:$PATH"`);
if (!which("wasm-bindgen-test-runner")) say("For `wasm-pack test`, run: npm run setup -- --tests");
