// The service worker: keeps a whole release, and serves it without the network.
//
// A release's scripts and modules lie in folders named after it, so a page can only ever ask for
// files of its own release. The build puts `RELEASE` and `FILES` in front of this script.

const service = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const HOME = service.registration.scope;
// Other copies of the game on this host have caches of their own.
const CACHE_PREFIX = `merels ${HOME} `;
const CACHE = CACHE_PREFIX + RELEASE;

/** Only a path that names the release may come from the browser's cache. @param {string} path */
async function download(path) {
  const response = await fetch(path, { cache: path.includes(RELEASE) ? "default" : "no-cache" });
  if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
  // The response is copied, since one that was redirected may not answer a navigation.
  const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
  return new Response(await response.blob(), { headers });
}

/** Keeps every file or none. After a failure the browser tries again at the next visit. */
async function install() {
  const isData = (/** @type {string} */ path) => path.includes(`${RELEASE}/engine/`);
  const first = FILES.filter((path) => !isData(path));
  const files = new Map(
    await Promise.all(
      first.map(async (path) => /** @type {const} */ ([path, await download(path)])),
    ),
  );
  // The engine's data comes one file at a time, which leaves room for what a hint is waiting for.
  for (const path of FILES.filter(isData)) files.set(path, await download(path));
  const page = await files.get("index.html")?.clone().text();
  if (!page?.includes(RELEASE)) throw new Error("index.html is of another release");
  const cache = await caches.open(CACHE);
  await Promise.all([...files].map(([path, response]) => cache.put(path, response)));
  await service.skipWaiting();
}

/** @param {Request} request */
async function respond(request) {
  const address = new URL(request.url);
  const path = address.origin + address.pathname;
  const wanted = path === HOME ? `${HOME}index.html` : path;
  const current = await caches.match(wanted, { cacheName: CACHE });
  // A tab that was open before this release came still needs the files of its own.
  return current ?? (await caches.match(wanted)) ?? fetch(request);
}

/** Drops older releases, unless another tab may be running one. */
async function dropOldReleases() {
  const names = await caches.keys();
  const tabs = await service.clients.matchAll({ includeUncontrolled: true });
  const { installing, waiting } = service.registration;
  if (installing || waiting || tabs.filter((tab) => tab.url.startsWith(HOME)).length > 1) return;
  const old = names.filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
}

service.addEventListener("install", (event) => event.waitUntil(install()));
service.addEventListener("activate", (event) => event.waitUntil(service.clients.claim()));
service.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(respond(event.request));
});
// A page that has started says which release it runs, and hears which is the newest.
service.addEventListener("message", (event) => {
  event.source?.postMessage(RELEASE);
  if (event.data === RELEASE) event.waitUntil(dropOldReleases());
});
service.addEventListener("notificationclick", (event) => {
  const { data } = event.notification;
  event.notification.close();
  const open = async () => {
    const [tab] = await service.clients.matchAll({ type: "window" });
    tab?.postMessage(data);
    await (tab ? tab.focus() : service.clients.openWindow(`${HOME}#${data.link}`));
  };
  event.waitUntil(open());
});
