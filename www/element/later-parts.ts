// The parts of the game itself that the first tile does not wait for.
import { lazyImport } from "../browser/lazy-import.js";

export const importLayers = lazyImport("layers", () => import("./view/layers.js"));
export const importFaceStyles = lazyImport("face-styles", () => import("./view/face-styles.js"));
export const importSounds = lazyImport("sound", () => import("./sound.js"));
export const importKeeper = lazyImport("keeper", () => import("../library/keeper.js"));
