// Keeps one whole build per cache, so old JavaScript never meets new wasm. A visit asks the
// network for the page first: a release takes over there, and no open page is ever reloaded.
export {};
declare const self: ServiceWorkerGlobalScope;
/** Filled in by the build. `files` maps each path that is kept from the start to its digest. */
declare const BUILD: { version: string; files: Record<string, string> };

const SCOPE = self.registration.scope;
const FAMILY = `game-2048 ${SCOPE} `;
const CACHE = FAMILY + BUILD.version;
const PATIENCE_MS = 2000;

async function keepBuild(): Promise<void> {
  // The digests make this fail, to be tried again later, while a deploy is half done.
  const requests = Object.entries(BUILD.files).map(
    ([path, integrity]) =>
      new Request(
        new URL(path, SCOPE),
        path.startsWith("assets/") ? { integrity } : { cache: "no-cache" },
      ),
  );
  const cache = await caches.open(CACHE);
  await cache.addAll(requests);
  // Hosts may rewrite HTML, so the page has no digest. It must name this build's files instead.
  const named = (await (await cache.match(SCOPE))?.text())?.match(/assets\/[\w.-]+/g) ?? [];
  if (!named.every((path) => path in BUILD.files)) throw new Error("The page is of another build.");
  await self.skipWaiting();
}

/** An open page may still need its own build's files, so older caches go only when none is. */
async function dropOlderBuilds(): Promise<void> {
  if ((await self.clients.matchAll()).length > 1) return;
  const names = (await caches.keys()).filter((name) => name.startsWith(FAMILY));
  await Promise.all(
    names.slice(0, Math.max(0, names.indexOf(CACHE))).map((name) => caches.delete(name)),
  );
}

async function networkFirst(request: Request, path: string): Promise<Response> {
  const kept = await caches.match(SCOPE + path, { cacheName: CACHE });
  const fresh = fetch(request, { cache: "no-cache" });
  if (!kept) return fresh;
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fresh.catch(() => undefined), late]);
  return response && response.status < 400 ? response : kept;
}

/** A hashed name never changes its content, whichever build's cache holds it. */
async function cacheFirst(request: Request): Promise<Response> {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(keepBuild()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(SCOPE)) return;
  const path = request.url.slice(SCOPE.length).replace(/^index\.html|[?#].*/g, "");
  if (path.startsWith("assets/")) event.respondWith(cacheFirst(request));
  else if (path in BUILD.files) event.respondWith(networkFirst(request, path));
  if (path === "") event.waitUntil(dropOlderBuilds());
});
