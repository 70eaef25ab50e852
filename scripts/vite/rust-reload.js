import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { ROOT } from "../lib/shell.js";

/**
 * Rebuilds when the crate changes. Then the page reloads, or shows the compiler's message.
 * @param {() => Promise<void>} build
 * @returns {import("vite").Plugin}
 */
export function rustReload(build) {
  return {
    name: "rust-reload",
    configureServer({ watcher, ws, moduleGraph }) {
      /** @type {import("vite").ErrorPayload | undefined} */
      let failure;
      let isWaiting = false;

      async function rebuild() {
        isWaiting = false;
        try {
          await build();
          failure = undefined;
          // Vite does not watch target/.
          moduleGraph.invalidateAll();
          ws.send({ type: "full-reload" });
        } catch (error) {
          const printed = String((error instanceof Error && error.cause) || error);
          failure = {
            type: "error",
            err: { message: stripVTControlCharacters(printed), stack: "" },
          };
          ws.send(failure);
        }
      }

      let last = Promise.resolve();
      watcher.add(["Cargo.toml", "src", "crates"].map((name) => join(ROOT, name)));
      // Edits made during a build get one more build, however many they are.
      watcher.on("all", (_, path) => {
        if (!/\.(rs|toml)$/.test(path) || isWaiting) return;
        isWaiting = true;
        last = last.then(rebuild);
      });
      ws.on("connection", () => failure && ws.send(failure));
    },
  };
}
