import { listenOptions } from "./lib/listen.js";
import { buildAll, setUp } from "./lib/release.js";
import { siteConfig } from "./lib/vite.js";

setUp();
await buildAll({ types: false });
const { preview } = await import("vite");
// CORS lets a page on another port, or a sandboxed frame, try the embed.
const options = { ...listenOptions(), cors: true };
const server = await preview({
  ...siteConfig(),
  appType: "mpa",
  logLevel: "info",
  preview: options,
});
server.printUrls();
