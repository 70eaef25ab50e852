import { start } from "#engine";

/**
 * Starts the engine's wasm, which otherwise starts on first use. Chrome before 115 refuses that on
 * a page's main thread, so there it must be awaited first.
 */
export async function init(): Promise<void> {
  await start();
}
