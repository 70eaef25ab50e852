// One cache holds one whole build, so old JavaScript never meets new wasm.
import { copyResponse, type WorkboxPlugin } from "workbox-core";
import { CacheFirst } from "workbox-strategies";
import {
  CACHE,
  CACHE_PREFIX,
  PAGE,
  SCOPE,
  WEIGHTS_CACHE,
  assetsOf,
  coach,
  files,
  isAsset,
  optionalFiles,
  pathOf,
} from "./build.js";

declare const self: ServiceWorkerGlobalScope;

/** Fails on a response that is not the file asked for, as happens while a deploy is half done. */
const checkDownload: WorkboxPlugin = {
  async fetchDidSucceed({ request, response }) {
    const path = pathOf(request.url);
    // Some hosts answer for a missing file with a page.
    const isHtml = response.headers.get("content-type")?.startsWith("text/html");
    if (!response.ok || (isHtml && isAsset(path))) throw new Error(`${path} is missing.`);
    // Hosts may rewrite HTML, so the page has no digest. It must name this build's files instead.
    if (path === PAGE && !(await assetsOf(response)).every((asset) => asset in files))
      throw new Error("The page is of another build.");
    // A browser refuses a redirected response as the answer to a visit.
    return response.redirected ? copyResponse(response) : response;
  },
};

const cacheFirst = new CacheFirst({
  cacheName: CACHE,
  matchOptions: { ignoreVary: true },
  plugins: [checkDownload],
});

/** Resolves once the file is in this build's cache. */
export async function cacheFile(event: ExtendableEvent, path: string): Promise<void> {
  const options: RequestInit = isAsset(path)
    ? { integrity: files[path] ?? optionalFiles[path] }
    : { cache: "no-cache" };
  await Promise.all(cacheFirst.handleAll({ event, request: new Request(SCOPE + path, options) }));
}

/** Downloads what the cache lacks. The page is last, so a cached page has all of its files. */
export async function cacheBuild(event: ExtendableEvent): Promise<void> {
  const paths = Object.keys(files).filter((path) => path !== PAGE);
  await Promise.all(paths.map((path) => cacheFile(event, path)));
  await cacheFile(event, PAGE);
}

async function otherBuildCaches(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
}

/** Caches this build's files for the languages, and the coach, that were used with an earlier one. */
export async function cacheUsedFiles(event: ExtendableEvent): Promise<void> {
  const withoutHash = (path: string): string => path.replace(/-[\w-]{8}\.\w+$/, "");
  const used = new Set<string>();
  for (const name of await otherBuildCaches()) {
    const cache = await caches.open(name);
    for (const { url } of await cache.keys()) used.add(withoutHash(pathOf(url)));
  }
  // The coach's files had other names in earlier releases.
  const hasCoach = await caches.has(WEIGHTS_CACHE);
  const paths = Object.keys(optionalFiles).filter(
    (path) => used.has(withoutHash(path)) || (hasCoach && path in coach),
  );
  await Promise.all(paths.map((path) => cacheFile(event, path)));
}

/** An open tab may still need its own build's files, so they go only if `page` is the only tab. */
export async function deleteOtherBuilds(page: Client): Promise<void> {
  const tabs = await self.clients.matchAll();
  if (tabs.some(({ id, url }) => id !== page.id && pathOf(url) === PAGE)) return;
  const names = await otherBuildCaches();
  // One of them is then the next build's.
  if (self.registration.installing || self.registration.waiting) return;
  await Promise.all(names.map((name) => caches.delete(name)));
}
