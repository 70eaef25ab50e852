// npm run bench -- [suite...] [--original FOLDER] [--rival MAIN.WASM]
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { stop } from "../scripts/lib/shell.js";

const SUITES = [
  "engine",
  "browser",
  "swipe",
  "saving",
  "coach",
  "endgames",
  "teaching",
  "moments",
  "oracle",
  "ladder",
  "small-boards",
  "strength",
];

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { original: { type: "string" }, rival: { type: "string" } },
});
const unknown = positionals.find((name) => !SUITES.includes(name));
if (unknown) stop(`There is no benchmark "${unknown}". Choose from: ${SUITES.join(", ")}.`);
const given = (/** @type {string | undefined} */ path) =>
  path && resolve(process.env.INIT_CWD ?? ".", path);

for (const name of positionals.length > 0 ? positionals : SUITES) {
  const { default: bench } = await import(`./${name}.js`);
  await bench({ original: given(values.original), rival: given(values.rival) });
}
