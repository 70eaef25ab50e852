/** @type {Record<string, string>} */
const SOURCES = {
  "/embed/": "/www/embed/index.html",
  "/embed/embed.js": "/www/embed/main.ts",
  "/embed/game-2048.js": "/www/element/index.ts",
  "/embed/lazy.js": "/www/element/index.ts",
};

/**
 * Lets the development server answer for the files of dist/embed/.
 * @type {import("vite").Plugin}
 */
export const embedFromSource = {
  name: "embed-from-source",
  configureServer(server) {
    server.middlewares.use((request, _, next) => {
      request.url = request.url?.replace(/^[^?]+/, (path) => SOURCES[path] ?? path);
      next();
    });
  },
};
