import { lazyImport } from "../../browser/lazy-import.js";

const importEngine = lazyImport("engine-parts", () => import("./engine-parts.js"));

export function downloadFailed(cause: unknown): never {
  throw Object.assign(new Error("A download failed.", { cause }), { code: "download-failed" });
}

/** An ordinary game does without the engine's download. */
export async function loadEngine(): ReturnType<typeof importEngine> {
  const engine = await importEngine().catch(downloadFailed);
  await engine.init().catch(downloadFailed);
  return engine;
}
