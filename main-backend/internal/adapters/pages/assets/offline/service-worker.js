// Shows pushes, and the pickup codes when the customer's page cannot be reached. It keeps no answer of the API's.
const worker = /** @type {WorkerScope} */ (/** @type {unknown} */ (self));

const CACHE = "offline";
const OFFLINE_PAGE = "/offline";
const PATIENCE_MS = 12_000;
const OFFLINE_FILES = [
  "logo.svg",
  "styles/base.css",
  "styles/controls.css",
  "styles/parts.css",
  "offline/page.css",
  "offline/main.js",
  "offline/text.en.json",
  "offline/text.ko.json",
  "lib/dom.js",
  "lib/text.js",
  "lib/text.en.json",
  "lib/text.ko.json",
  "lib/tickets.js",
].map((file) => `/assets/${file}`);

worker.addEventListener("install", (event) => {
  worker.skipWaiting();
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll([OFFLINE_PAGE, ...OFFLINE_FILES])));
});

/**
 * The network comes first, so that no page runs with the last release's files. A weak signal counts as none.
 * @param {Request} request
 * @param {string} kept The address of what stands in for it.
 */
async function fetchOr(request, kept) {
  const answer = fetch(request);
  const tooLate = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const arrived = await Promise.race([answer.catch(() => null), tooLate]);
  return arrived ? answer : ((await caches.match(kept, { ignoreVary: true })) ?? answer);
}

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (origin !== location.origin || request.method !== "GET") return;
  if (request.mode === "navigate" && pathname === "/") event.respondWith(fetchOr(request, OFFLINE_PAGE));
  else if (OFFLINE_FILES.includes(pathname)) event.respondWith(fetchOr(request, pathname));
});

/** @param {WorkerEvents["push"]} event */
function read({ data }) {
  try {
    return /** @type {Partial<Pushed>} */ (data?.json() ?? {});
  } catch {
    return {};
  }
}

// Even a push that cannot be read must show something, or Safari takes the permission back.
worker.addEventListener("push", (event) => {
  const { title = "Lastcall", text, notice_id: tag = "unknown", url = "/" } = read(event);
  event.waitUntil(worker.registration.showNotification(title, { body: text, icon: "/assets/logo-192.png", tag, renotify: true, data: url }));
});

/** @param {string} address */
async function openSubject(address) {
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  return tabs.find(({ url }) => url === address)?.focus() ?? worker.clients.openWindow(address);
}

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openSubject(event.notification.data));
});
