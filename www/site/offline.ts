/** Installs the service worker, and tells one that is running which build this page is of. */
export async function keepOffline(): Promise<void> {
  const { serviceWorker } = navigator;
  serviceWorker.controller?.postMessage({ type: "PAGE_IS_UP", script: import.meta.url });
  await serviceWorker.register("sw.js");
}
