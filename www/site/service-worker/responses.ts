// Where each request's answer comes from.
import type { RouteHandlerCallbackOptions, WorkboxPlugin } from "workbox-core";
import { NetworkFirst } from "workbox-strategies";
import { CACHE, PAGE, SCOPE, assetsOf, optionalFiles, pathOf } from "./build.js";
import { cacheFile } from "./caches.js";

const NETWORK_TIMEOUT_SECONDS = 2;

/** Leaves the cache as it was installed, and falls back on it when the network's answer is bad. */
const cachedBuildAsFallback: WorkboxPlugin = {
  cacheKeyWillBeUsed: ({ request }) => Promise.resolve(SCOPE + pathOf(request.url)),
  cacheWillUpdate: () => Promise.resolve(null),
  requestWillFetch: ({ request }) => Promise.resolve(new Request(request, { cache: "no-cache" })),
  async fetchDidSucceed({ event, request, response }) {
    const path = pathOf(request.url);
    const cached = await caches.match(SCOPE + path, { cacheName: CACHE, ignoreVary: true });
    if (!cached) return response;
    if (response.status >= 400) throw new Error(`The server answered ${response.status}.`);
    // A new release's page would be blank without its assets, so it is used once they are here.
    if (path === PAGE)
      await Promise.all((await assetsOf(response)).map((asset) => cacheFile(event, asset)));
    return response;
  },
};

/** For the page, and the other files whose names stay the same from one release to the next. */
export const networkFirst = new NetworkFirst({
  cacheName: CACHE,
  networkTimeoutSeconds: NETWORK_TIMEOUT_SECONDS,
  matchOptions: { ignoreVary: true },
  plugins: [cachedBuildAsFallback],
});

/** A hashed name never changes its content, whichever build's cache holds it. */
export async function respondWithAsset({
  event,
  request,
}: RouteHandlerCallbackOptions): Promise<Response> {
  const path = pathOf(request.url);
  // A full disk costs only the offline copy.
  if (path in optionalFiles) await cacheFile(event, path).catch(() => {});
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}
