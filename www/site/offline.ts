/** Installs the service worker, and tells it what only the page knows. */
export async function keepOffline(): Promise<void> {
  const { serviceWorker } = navigator;
  // With this, the worker can tell whether older builds are still needed.
  serviceWorker.controller?.postMessage({ type: "PAGE_IS_UP", script: import.meta.url });
  await serviceWorker.register("sw.js");

  // A language or the coach may be downloaded before there is a worker to keep it.
  const { active } = await serviceWorker.ready;
  new PerformanceObserver((downloads) => {
    const urlsToCache = (downloads.getEntries() as PerformanceResourceTiming[])
      .filter(({ workerStart, name }) => workerStart === 0 && name.includes("/assets/"))
      .map(({ name }) => name);
    active?.postMessage({ type: "CACHE_URLS", payload: { urlsToCache } });
  }).observe({ type: "resource", buffered: true });
}
