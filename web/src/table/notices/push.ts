// This browser's subscription to Web Push. There is one for the whole server, which all of its seats share.
import { registerWorker } from "../../lib/serviceWorker";
import type { PushSubscription as Subscription } from "../../wire.gen";

const BLOCKED = "This browser blocks notifications from this site. Allow them in its settings, and come back.";

/** Says why this browser cannot be sent pushes, if it cannot. */
export function whyNoPush(): string | undefined {
  if (!isSecureContext) return "Browsers allow notifications only from an https address, which this table lacks.";
  const hasPush = "serviceWorker" in navigator && "PushManager" in window && "Notification" in window;
  if (hasPush) return Notification.permission === "denied" ? BLOCKED : undefined;
  const isAppleTab = "standalone" in navigator && !navigator.standalone;
  return isAppleTab
    ? "On an iPhone or iPad, first tap Share, then Add to Home Screen, and open the table from there."
    : "This browser has no notifications.";
}

/** The name by which a room lists this browser, if it has a subscription. */
export async function browserRef(): Promise<string | undefined> {
  if (whyNoPush()) return undefined;
  const registration = await navigator.serviceWorker.getRegistration();
  const subscription = await registration?.pushManager.getSubscription();
  if (!subscription) return undefined;
  const hash = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(subscription.endpoint));
  return Array.from(new Uint8Array(hash, 0, 8), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Must be called straight from a tap, or Safari does not ask. */
export async function askPermission(): Promise<void> {
  const permission = await Notification.requestPermission();
  if (permission !== "granted") throw new Error("Notifications were not allowed.");
}

export async function subscribe(serverKey: string): Promise<Subscription> {
  await registerWorker();
  const { pushManager } = await navigator.serviceWorker.ready;
  const key = Uint8Array.from(atob(serverKey.replaceAll("-", "+").replaceAll("_", "/")), (c) => c.charCodeAt(0));
  const old = await pushManager.getSubscription();
  // A server with a new database has a new key.
  const oldKey = old?.options.applicationServerKey;
  if (oldKey && String(new Uint8Array(oldKey)) !== String(key)) await old.unsubscribe();
  const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key }).catch(() => {
    throw new Error("This browser could not reach its push service. Try again, or use a chat app.");
  });
  const { p256dh = "", auth = "" } = subscription.toJSON().keys ?? {};
  return { endpoint: subscription.endpoint, keys: { p256dh, auth } };
}
