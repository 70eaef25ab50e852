// All that the first tile does not need. Each part uses the engine's wasm, so they load together.
export { BoardCoach } from "./board-coach.js";
export { toRecord } from "../engine/text.js";
export { carryOverOriginal } from "../library/original.js";
export { GameLibrary } from "../library/game-library.js";
