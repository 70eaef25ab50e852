// The service worker, served as sw.js. A visit is answered from the cache. Meanwhile the browser
// looks for a new sw.js, whose build is cached beside this one and answers the visit after.
import { files, isAsset, optionalFiles, pathOf } from "./build.js";
import { cacheBuild, cacheFile, cacheUsedFiles, cachedFile, deleteOtherBuilds } from "./caches.js";

declare const self: ServiceWorkerGlobalScope;

/** What www/site/offline.ts sends: its own script's address, or those of files that it has used. */
interface PageMessage {
  script?: string;
  used?: string[];
}

// While a deploy is half done this fails, and the browser tries again at a later visit.
self.addEventListener("install", (event) => {
  event.waitUntil(Promise.all([cacheBuild(), cacheUsedFiles()]).then(() => self.skipWaiting()));
});

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

/** A full disk costs only the offline copy. */
async function keepIfOptional(path: string): Promise<void> {
  if (path in optionalFiles) await cacheFile(path).catch(() => {});
}

async function answer(request: Request, path: string): Promise<Response> {
  await keepIfOptional(path);
  return (await cachedFile(path).catch(() => undefined)) ?? fetch(request);
}

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = pathOf(request.url);
  // The coach keeps its weights in a cache of its own.
  const isOurs = isAsset(path) ? !path.endsWith(".bin") : path in files;
  if (isOurs && request.method === "GET") event.respondWith(answer(request, path));
});

// A page says when it is up, since in Firefox a worker cannot wait for the page of a visit.
self.addEventListener("message", (event) => {
  const { script, used = [] } = Object(event.data) as PageMessage;
  for (const address of used) event.waitUntil(keepIfOptional(pathOf(address)));
  if (!script || !(pathOf(script) in files) || !(event.source instanceof Client)) return;
  event.waitUntil(deleteOtherBuilds(event.source));
  // The caches may have been cleared. Offline, refilling has to wait.
  event.waitUntil(cacheBuild().catch(() => {}));
});
