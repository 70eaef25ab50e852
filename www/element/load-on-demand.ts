import { lazyImport } from "../browser/lazy-import.js";
import { downloadFailed } from "./errors.js";

const importOnDemand = lazyImport("on-demand", () => import("./on-demand.js"));

export async function loadOnDemand(): Promise<typeof import("./on-demand.js")> {
  const onDemand = await importOnDemand().catch(downloadFailed);
  await onDemand.start().catch(downloadFailed);
  return onDemand;
}
