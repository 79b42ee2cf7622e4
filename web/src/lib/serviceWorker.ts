/** Installs or updates the worker that shows pushes. Its address is relative, so it works under a sub-path. */
export const registerWorker = (): Promise<ServiceWorkerRegistration> =>
  navigator.serviceWorker.register("service-worker.js");

/** Does so once the page has loaded, where the browser allows one. Turning pushes on reports any failure. */
export function registerWorkerAfterLoad(): void {
  if ("serviceWorker" in navigator) addEventListener("load", () => registerWorker().catch(() => {}));
}
