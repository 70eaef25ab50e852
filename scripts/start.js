import { listenOptions } from "./lib/listen.js";
import { buildAll, setUp } from "./lib/release.js";
import { ROOT } from "./lib/shell.js";

setUp();
await buildAll({ types: false });
// Imported late: on a fresh clone, it has only just been installed.
const { preview } = await import("vite");
// CORS lets a page on another port, or a sandboxed frame, try the embed.
const server = await preview({ root: ROOT, preview: { ...listenOptions(), cors: true } });
server.printUrls();
