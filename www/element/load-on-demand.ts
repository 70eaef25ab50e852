import { downloadFailed } from "./errors.js";

export const loadOnDemand = (): Promise<typeof import("./on-demand.js")> =>
  import("./on-demand.js").catch(downloadFailed);
