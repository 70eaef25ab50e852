// `npm run dev`, in a copy of the source, so that its edits reach no other test.
import assert from "node:assert/strict";
import {
  appendFileSync,
  cpSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../scripts/lib/shell.js";
import { scratchFolder, startServer } from "../support/processes.js";
import { browserTest, play, read, ready } from "../support/site.js";

const SOURCE = [
  "src",
  "tests",
  "examples",
  "www",
  "scripts",
  "index.html",
  "style.scss",
  "styles",
  "README.md",
];
const MANIFESTS = [
  "Cargo.toml",
  "Cargo.lock",
  "package.json",
  "package-lock.json",
  "tsconfig.json",
  "vite.config.ts",
];
const timeout = 600_000;

browserTest(
  "the dev server follows each kind of edit",
  { timeout },
  async ({ open, context, t }) => {
    const copy = scratchFolder();
    for (const name of [...SOURCE, ...MANIFESTS])
      cpSync(join(ROOT, name), join(copy, name), { recursive: true });
    // A link for each package: through a link to the whole folder, `npm ci` would empty the real one.
    mkdirSync(join(copy, "node_modules"));
    for (const name of readdirSync(join(ROOT, "node_modules")).filter((name) => name[0] !== "."))
      symlinkSync(join(ROOT, "node_modules", name), join(copy, "node_modules", name), "junction");
    // Kept between runs, but apart from the checkout's own, which cargo would take for the same crate.
    process.env.CARGO_TARGET_DIR = join(ROOT, "target", "dev-test");
    process.env.CARGO_PROFILE_DEV_OPT_LEVEL = "0";
    context.setDefaultTimeout(timeout);
    const flags = ["--host", "127.0.0.1", "--port", "0"];
    const page = await open(
      await startServer(t, process.execPath, ["scripts/dev.js", ...flags], copy),
    );
    await play(page, 2);

    async function reloadsAfter(edit) {
      await Promise.all([page.waitForEvent("load"), edit()]);
      await ready(page);
    }

    const rust = join(copy, "src", "lib.rs");
    const good = readFileSync(rust, "utf8");
    const error = page.locator("vite-error-overlay").getByText("a slip of the pen").first();
    appendFileSync(rust, 'compile_error!("a slip of the pen");');
    await error.waitFor();
    await page.reload();
    await error.waitFor();

    const added = `#[doc(hidden)] #[wasm_bindgen::prelude::wasm_bindgen] pub fn added() -> u32 { 7 }`;
    await reloadsAfter(() => writeFileSync(rust, good + added));
    assert.equal(await page.evaluate(async () => (await import("/www/wasm/pkg.ts")).added()), 7);
    assert.equal(await error.count(), 0);

    await reloadsAfter(() =>
      appendFileSync(join(copy, "www/element/index.ts"), "window.edits = 1;"),
    );
    assert.equal(await page.evaluate(() => window.edits), 1);

    await reloadsAfter(() => appendFileSync(join(copy, "style.scss"), ":host { order: 7; }"));
    assert.equal(await page.evaluate(() => getComputedStyle(game).order), "7");
    assert.equal(await read(page, "moves"), 2);
  },
);
