// Makes the board's module small. Every flag here was chosen by the size after brotli.
import { readFileSync, writeFileSync } from "node:fs";
import { output, runAsync } from "./shell.js";

export const SMALL_RUSTC_FLAGS = [
  // The data lies above the stack. Below 1 MB, each of its addresses is a byte shorter.
  "-Clink-arg=-zstack-size=524288",
  // At its default for size, LLVM keeps calls that are longer than what they call.
  "-Cllvm-args=-inline-threshold=15",
];

const PASSES = ["-Oz", "--gufa", "-Oz", "--reorder-functions-by-name", "--strip-debug"];
/** These start from the order of functions that the first leave. */
const LAST_PASSES = ["--flatten", "--rereloop", "-Oz", "-Oz", "--strip-target-features"];

const OPTIONS = [
  "--low-memory-unused",
  // Brotli does more with like functions, whole and side by side, than wasm-opt by merging them.
  "--one-caller-inline-max-function-size=30",
  "--skip-pass=merge-similar-functions",
  "--skip-pass=local-cse",
  "--skip-pass=code-pushing",
];

/** The second measures text for a format with a width, and the board's own formats have none. */
const ONLY_FOR_PANICS = ["::panicking::", "::count::do_count_chars"];

/**
 * The board has no panic hook, so a panic builds a message that nobody reads, and then traps.
 * It may as well trap at once. This is `panic = "immediate-abort"`, which stable Rust lacks.
 * @param {string} wasm
 */
async function trapOnPanic(wasm) {
  const { default: binaryen } = await import("binaryen");
  // Binaryen's types declare `Function` on a module, but it is on the library.
  const { setBody } = /** @type {import("binaryen").default.Module["Function"]} */ (
    Reflect.get(binaryen, "Function")
  );
  const module = binaryen.readBinary(readFileSync(wasm));
  for (let index = 0; index < module.getNumFunctions(); index++) {
    const each = module.getFunctionByIndex(index);
    if (ONLY_FOR_PANICS.some((name) => binaryen.getFunctionInfo(each).name.includes(name)))
      setBody(each, module.unreachable());
  }
  // The functions are later sorted by name.
  binaryen.setDebugInfo(true);
  writeFileSync(wasm, module.emitBinary());
  module.dispose();
}

/**
 * wasm-opt shortens the module's imports and exports, and esbuild renames those same properties
 * in the glue. Their hashes would be 2 KB of a first visit.
 * @param {string} wasm
 * @param {string} glue
 */
async function shortenNames(wasm, glue) {
  const flags = ["--minify-imports-and-exports-and-modules"];
  const printed = output("wasm-opt", [wasm, "-o", wasm, ...flags]);
  const { imports, exports } = /** @type {Record<"imports" | "exports", string[][]>} */ (
    JSON.parse(printed)
  );
  const mangleCache = Object.fromEntries([
    ...imports.flatMap(([module, long, short]) => [
      [module, "a"],
      [long, short],
    ]),
    ...exports,
  ]);
  const { transform } = await import("esbuild");
  const mangleProps = new RegExp(`^(${Object.keys(mangleCache).join("|")})$`);
  const { code } = await transform(readFileSync(glue), {
    mangleCache,
    mangleProps,
    mangleQuoted: true,
  });
  writeFileSync(glue, code);
}

/**
 * @param {string} wasm
 * @param {string} glue
 */
export async function shrink(wasm, glue) {
  await trapOnPanic(wasm);
  await runAsync("wasm-opt", [wasm, "-o", wasm, ...PASSES, ...OPTIONS]);
  await shortenNames(wasm, glue);
  await runAsync("wasm-opt", [wasm, "-o", wasm, ...LAST_PASSES, ...OPTIONS]);
}
