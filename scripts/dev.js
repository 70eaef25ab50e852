// Serves the source, and rebuilds and reloads on a Rust, Sass or TypeScript edit.
import { join } from "node:path";
import { listenOptions } from "./lib/listen.js";
import { setUp } from "./lib/release.js";
import { ROOT, stopWith } from "./lib/shell.js";
import { WEB, bind, compile, ensureTools } from "./lib/wasm.js";
import { rustReload } from "./vite/rust-reload.js";

setUp();
await ensureTools().catch(stopWith);
// One module with everything, like pkg/, but unoptimised: it rebuilds in seconds.
const folder = join(WEB, "dev");

const { createServer } = await import("vite");
const server = await createServer({
  root: ROOT,
  resolve: { alias: { "#pkg": folder } },
  plugins: [rustReload(async () => bind(await compile("dev"), folder))],
  server: listenOptions(),
});
await server.listen();
server.printUrls();
