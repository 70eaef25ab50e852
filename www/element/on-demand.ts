// What needs the engine's wasm, and so loads with it. The first tile needs none of it.
export { start } from "#engine";
export { toRecord } from "../engine/text.js";
export { carryOverOriginal } from "../library/original.js";
export { GameLibrary } from "../library/game-library.js";
