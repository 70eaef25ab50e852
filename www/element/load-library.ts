import { lazyImport } from "../browser/lazy-import.js";
import { downloadFailed } from "./errors.js";

const importLibrary = lazyImport("game-library", () => import("../library/game-library.js"));

export async function loadLibrary(): Promise<typeof import("../library/game-library.js")> {
  const library = await importLibrary().catch(downloadFailed);
  await library.start().catch(downloadFailed);
  return library;
}
