// Serves the site: dist/ with `--built`, and else its source. `--watch` also follows Rust's edits.
import { stop } from "./lib/shell.js";
import { buildWasm, wasmFolder } from "./lib/wasm.js";
import { rustReload } from "./vite/rust-reload.js";

/** @param {string} flag Gives its value, or true if it has none. */
function option(flag) {
  const at = process.argv.indexOf(flag);
  const value = process.argv[at + 1] ?? "--";
  return at < 0 ? undefined : value.startsWith("--") || value;
}

// `--host` lets a phone on the same network in.
const address = {
  port: Number(option("--port") ?? process.env.PORT ?? 8192),
  host: option("--host"),
};
// Unoptimised, the modules rebuild in seconds.
const profile = option("--watch") ? "dev" : "release";
await buildWasm(profile).catch(stop);

// Imported late: on a fresh clone, it has only just been installed.
const { createServer, preview } = await import("vite");
if (option("--built")) {
  // CORS lets a page on another port, or a sandboxed frame, try the embed.
  (await preview({ preview: { ...address, cors: true } })).printUrls();
} else {
  const server = await createServer({
    resolve: { alias: { "#built": wasmFolder(profile) } },
    plugins: [profile === "dev" && rustReload(() => buildWasm(profile))],
    server: address,
  });
  (await server.listen()).printUrls();
}
