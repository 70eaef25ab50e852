// Serves the source, and rebuilds and reloads on a Rust, Sass or TypeScript edit.
import { join } from "node:path";
import { listenOptions } from "./lib/listen.js";
import { setUp } from "./lib/release.js";
import { rustReload } from "./lib/rust-reload.js";
import { ROOT, stopWith } from "./lib/shell.js";
import { serverConfig } from "./lib/vite.js";
import { compile, ensureTools } from "./lib/wasm.js";

setUp();
const { bind } = await ensureTools().catch(stopWith);
// One module with both features, like pkg/, but unoptimised: it rebuilds in seconds.
const folder = join(ROOT, "target", "web", "dev");
const rust = rustReload(async () => bind(await compile("dev"), folder));

const { createServer, mergeConfig } = await import("vite");
const server = await createServer(
  mergeConfig(serverConfig(folder), { plugins: [rust], server: listenOptions() }),
);
await server.listen();
server.printUrls();
