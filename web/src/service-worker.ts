// Shows a push, and opens its table. It handles no fetch and caches nothing, so it can never serve a stale page.

/** What the server sends, in internal/notify/push.go. */
interface Notice {
  table: string;
  title: string;
  text: string;
}

interface WorkerEvent {
  waitUntil(work: Promise<unknown>): void;
}

interface Tab {
  url: string;
  focus(): Promise<unknown>;
}

/** The parts of a worker's scope that are used here. TypeScript cannot load its types beside those of a page. */
interface WorkerScope {
  registration: ServiceWorkerRegistration;
  clients: {
    matchAll(options: { type: "window"; includeUncontrolled: boolean }): Promise<Tab[]>;
    openWindow(url: string): Promise<unknown>;
  };
  skipWaiting(): Promise<void>;
  oninstall: (event: WorkerEvent) => void;
  onpush: (event: WorkerEvent & { data: { json(): Notice } | null }) => void;
  onnotificationclick: (event: WorkerEvent & { notification: Notification }) => void;
}

const worker = self as unknown as WorkerScope;

async function show({ table, title, text }: Notice): Promise<void> {
  // The tag makes a table's notice replace its last, and renotify makes that sound again.
  const options = { body: text, tag: table, renotify: true, data: table, icon: "icons/192.png" };
  await worker.registration.showNotification(title, options);
}

async function openTable(table: string): Promise<void> {
  const url = `${worker.registration.scope}#/t/${table}`;
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const tab = tabs.find((open) => open.url === url);
  await (tab ? tab.focus() : worker.clients.openWindow(url));
}

worker.oninstall = (event) => event.waitUntil(worker.skipWaiting());

worker.onpush = (event) => {
  if (event.data) event.waitUntil(show(event.data.json()));
};

worker.onnotificationclick = (event) => {
  event.notification.close();
  event.waitUntil(openTable(event.notification.data));
};
