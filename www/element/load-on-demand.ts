import { withCode } from "../engine/errors.js";

export async function loadOnDemand(): Promise<typeof import("./on-demand.js")> {
  try {
    return await import("./on-demand.js");
  } catch (cause) {
    throw withCode(new Error("Part of the game failed to download.", { cause }), "download-failed");
  }
}
