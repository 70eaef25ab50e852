import { join } from "node:path";
import { build } from "esbuild";
import { serviceWorkerConstants } from "../../scripts/lib/offline.js";
import { ROOT } from "../../scripts/lib/shell.js";

export const WITH_WORKER = { serviceWorkers: "allow" };

export const cacheNames = (page) => page.evaluate(() => caches.keys());

/** What all the caches hold, as sorted paths from the page's folder. */
export const cachedPaths = (page) =>
  page.evaluate(async () => {
    const paths = [];
    for (const name of await caches.keys()) {
      for (const { url } of await (await caches.open(name)).keys())
        paths.push(url.replace(new URL(".", location).href, ""));
    }
    return paths.sort();
  });

/** Fetches sw.js, which must have changed, and gives the state in which the new worker ends. */
export const updateWorker = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(worker.state))
      await new Promise((resolve) => (worker.onstatechange = resolve));
    return worker.state;
  });

/** Writes the sw.js of a build that a test has made up. */
export const buildWorker = (dist, description) =>
  build({
    entryPoints: [join(ROOT, "www/site/service-worker/index.ts")],
    outfile: join(dist, "sw.js"),
    bundle: true,
    define: serviceWorkerConstants(description),
  });
