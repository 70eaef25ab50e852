/** A few lines each, which several later scripts share. */
const SMALL_SHARED = ["engine/types.ts", "engine/game-arguments.ts", "browser/wake-lock.ts"];

/**
 * One chunk for all that `entry` imports, which compresses best as one file. It also takes the
 * small shared modules, each of which would be a request of its own that could fail.
 * @param {string} name
 * @param {string} entry
 * @returns {import("vite").Rolldown.CodeSplittingOptions}
 */
export const firstChunk = (name, entry) => ({
  groups: [
    { name, test: (id) => [entry, ...SMALL_SHARED].some((path) => id.endsWith(`/${path}`)) },
  ],
});
