// One cache holds one whole build, so old JavaScript never meets new wasm.
import {
  CACHE,
  CACHE_PREFIX,
  PAGE,
  SCOPE,
  WEIGHTS_CACHE,
  coach,
  files,
  isAsset,
  optionalFiles,
  pathOf,
} from "./build.js";

declare const self: ServiceWorkerGlobalScope;

/** Hosts may rewrite HTML, so the page has no digest. It must name this build's files instead. */
async function isOurPage(page: Response): Promise<boolean> {
  const links = (await page.clone().text()).matchAll(/(?:src|href)=[^\s>]*(assets\/[\w./-]+)/g);
  const assets = Array.from(links, ([, path = ""]) => path);
  return assets.length > 0 && assets.every((path) => path in files);
}

/** A CDN may change a file's line ends, or add to its end, so the browser's `integrity` is too strict. */
async function isOurAsset(path: string, asset: Response): Promise<boolean> {
  const [length, expected] = (files[path] ?? optionalFiles[path] ?? "").split(" ");
  const bytes = new Uint8Array(await asset.clone().arrayBuffer());
  const content = bytes.filter((byte) => byte !== 10 && byte !== 13).subarray(0, Number(length));
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  return btoa(String.fromCharCode(...digest)) === expected;
}

/** Fails on an answer that is not the file asked for, as happens while a deploy is half done. */
async function download(path: string): Promise<Response> {
  const response = await fetch(SCOPE + path, isAsset(path) ? {} : { cache: "no-cache" });
  if (!response.ok) throw new Error(`${path} is missing.`);
  if (isAsset(path) && !(await isOurAsset(path, response))) throw new Error(`${path} is wrong.`);
  if (path === PAGE && !(await isOurPage(response))) throw new Error("The page is another's.");
  // A browser refuses a redirected response as the answer to a visit.
  return response.redirected ? new Response(response.body, response) : response;
}

/** Resolves once the file is in this build's cache. */
export async function cacheFile(path: string): Promise<void> {
  const cache = await caches.open(CACHE);
  if (await cache.match(SCOPE + path, { ignoreVary: true })) return;
  await cache.put(SCOPE + path, await download(path));
}

/** Downloads what the cache lacks. The page is last, so a cached page has all of its files. */
export async function cacheBuild(): Promise<void> {
  const paths = Object.keys(files).filter((path) => path !== PAGE);
  await Promise.all(paths.map(cacheFile));
  await cacheFile(PAGE);
}

/** An asset's name stands for one content, so any build's cache will do for it. */
export function cachedFile(path: string): Promise<Response | undefined> {
  const cacheName = isAsset(path) ? undefined : CACHE;
  return caches.match(SCOPE + path, { cacheName, ignoreVary: true });
}

async function otherBuildCaches(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
}

/** Caches this build's files for the languages, and the coach, that were used with an earlier one. */
export async function cacheUsedFiles(): Promise<void> {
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
  await Promise.all(paths.map(cacheFile));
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
