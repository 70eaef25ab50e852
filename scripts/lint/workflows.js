// Checks .github/workflows/ with actionlint, where there is one or conda can fetch it.
import { output, run, say, stop } from "../lib/shell.js";
import { conda, ensureActionlint } from "../lib/toolchain.js";

if (conda() || output("actionlint", ["--version"])) {
  await ensureActionlint();
  await run("actionlint", []).catch(stop);
} else {
  say("Skipped the workflows: install actionlint to check them.");
}
