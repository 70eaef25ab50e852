// The development server's wasm: whatever `wasm-pack build` left in pkg/. It stands for every module.
import * as pkg from "#pkg/game2048.js";

export * from "#pkg/game2048.js";

export const {
  RawBoard,
  RawGameState,
  RawReplay,
  RawWanted,
  RawLibrary,
  RawBackupCheck,
  RawImport,
  RawCoach,
  RawReview,
  RawSlider,
  rawCarryOverOriginal,
  rawIdentify,
  rawIsBackup,
  rawToRecord,
} = Reflect.get(pkg, "_private") as Record<string, unknown>;

// `--target web` exports a function that starts it. The default target starts on import.
await (Reflect.get(pkg, "default") as (() => Promise<unknown>) | undefined)?.();

export function start(): Promise<unknown> {
  return Promise.resolve();
}

export function startNow(): void {}

export function startWith(): void {}

export const wasmBytes = (): Promise<Uint8Array<ArrayBuffer>> => Promise.resolve(new Uint8Array());
