// Installs what `wasm-pack build` needs, and with `--tests` what `wasm-pack test` does. Any other
// arguments are a command to run with those tools.
import { delimiter } from "node:path";
import { IS_WINDOWS, run, say, stop } from "./lib/shell.js";
import * as tools from "./lib/toolchain.js";

const [name, ...args] = process.argv.slice(2).filter((word) => word !== "--tests");

await tools.ensureRust();
if (process.argv.includes("--tests")) await tools.ensureTestRunner();
await Promise.all([tools.ensureBindgen(), tools.ensurePackages(), tools.ensureWasmPack()]).catch(
  stop,
);

if (name) {
  await run(name, args).catch(stop);
} else {
  const folders = tools.toolFolders.join(delimiter);
  say("To run `wasm-pack` yourself, first put the tools on PATH:");
  console.log(IS_WINDOWS ? `$env:PATH = "${folders};$env:PATH"` : `export PATH="${folders}:$PATH"`);
}
