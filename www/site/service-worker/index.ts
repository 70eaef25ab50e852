// The service worker, served as sw.js. A visit asks the network for the page first: a release
// takes over there, and no open page is ever reloaded.
import { clientsClaim } from "workbox-core";
import { Route, Router } from "workbox-routing";
import { PAGE, files, isAsset, pathOf } from "./build.js";
import { cacheBuild, cacheUsedFiles, deleteOtherBuilds } from "./caches.js";
import { networkFirst, respondWithAsset } from "./responses.js";

declare const self: ServiceWorkerGlobalScope;

// While a deploy is half done this fails, and the browser tries again at a later visit.
self.addEventListener("install", (event) => {
  const cached = Promise.all([cacheBuild(event), cacheUsedFiles(event)]);
  event.waitUntil(cached.then(() => self.skipWaiting()));
});
clientsClaim();

self.addEventListener("fetch", (event) => {
  if (event.request.mode !== "navigate" || pathOf(event.request.url) !== PAGE) return;
  // Another app on the origin may have cleared the caches. Offline, refilling has to wait.
  event.waitUntil(cacheBuild(event).catch(() => {}));
});

// A page says when it is up, since in Firefox a worker cannot wait for the page of a visit.
self.addEventListener("message", (event) => {
  const { type, script } = Object(event.data) as { type?: string; script: string };
  const isOfThisBuild = type === "PAGE_IS_UP" && pathOf(script) in files;
  if (isOfThisBuild && event.source instanceof Client)
    event.waitUntil(deleteOtherBuilds(event.source));
});

// The coach keeps its weights in a cache of its own.
const isCachedAsset = (path: string): boolean => isAsset(path) && !path.endsWith(".bin");

const router = new Router();
router.registerRoute(new Route(({ url }) => isCachedAsset(pathOf(url)), respondWithAsset));
router.registerRoute(new Route(({ url }) => pathOf(url) in files, networkFirst));
router.addFetchListener();
// On a first visit some files load before this worker runs, so the page sends `CACHE_URLS`.
router.addCacheListener();
