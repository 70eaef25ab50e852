import { downloadFailed } from "./errors.js";

export async function loadOnDemand(): Promise<typeof import("./on-demand.js")> {
  const onDemand = await import("./on-demand.js").catch(downloadFailed);
  await onDemand.start().catch(downloadFailed);
  return onDemand;
}
