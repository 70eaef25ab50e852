/** Installs the service worker, and tells it what only the page knows. */
export async function keepOffline(): Promise<void> {
  const { serviceWorker } = navigator;
  // With this, the worker can tell whether older builds are still needed.
  serviceWorker.controller?.postMessage({ script: import.meta.url });
  await serviceWorker.register("sw.js");

  // A language or the coach may be downloaded before there is a worker to keep it.
  const registration = await serviceWorker.ready;
  new PerformanceObserver((downloads) => {
    const used = (downloads.getEntries() as PerformanceResourceTiming[])
      .filter(({ workerStart, name }) => workerStart === 0 && name.includes("/assets/"))
      .map(({ name }) => name);
    registration.active?.postMessage({ used });
  }).observe({ type: "resource", buffered: true });
}
