/** The oldest browsers that run the game, as the pages and docs/embedding.md state them. */
export const OLDEST = { chrome: "111", edge: "111", firefox: "113", safari: "16.4", ios: "16.4" };

/** The same, as Vite's `build.target`. */
export const TARGETS = Object.entries(OLDEST).map(([name, version]) => name + version);
