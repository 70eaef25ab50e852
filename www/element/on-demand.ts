// What needs the engine's wasm, and so loads with it. The first tile needs none of it.
export { RawMigration, start } from "#engine";
export { toRecord } from "../engine/text.js";
export { exportBackup, importBackup } from "../library/backup.js";
