/** A few lines each, which several later scripts share. */
const SMALL_SHARED = ["engine/types.ts", "engine/game-arguments.ts", "browser/wake-lock.ts"];

/**
 * One chunk for these files and all that they import, unless an earlier chunk has it. That
 * compresses better than the many chunks that the bundler would make of what is shared.
 * @param {string} name
 * @param {string[]} files
 * @returns {import("vite").Rolldown.CodeSplittingGroup}
 */
export const chunk = (name, ...files) => ({
  name,
  test: (id) => files.some((path) => id.endsWith(`/${path}`)),
});

/**
 * It also takes the small shared modules, each of which would be a request that could fail.
 * @param {string} name
 * @param {string} entry
 */
export const firstChunk = (name, entry) => chunk(name, entry, ...SMALL_SHARED);
