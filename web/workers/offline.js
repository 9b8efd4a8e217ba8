// The service worker. A release is stored whole or not at all, each file checked by its hash.
import { keepSharedPicture, SHARE_PATH } from "../js/device/shared-picture.js";

/** The build declares RELEASE above this script. @type {{ version: string, files: Record<string, string> }} */
// @ts-expect-error
const release = RELEASE;
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = worker.registration.scope;
// Other sites share this origin on GitHub Pages: only caches with this prefix are ours.
const PREFIX = `ember-solitaire ${scope} `;
const CURRENT = PREFIX + release.version;
const PAGE = "index.html";

const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

/** @param {string} url */
async function stored(url) {
  for (const cacheName of [CURRENT, ...(await ownCaches())]) {
    const response = await caches.match(url, { cacheName });
    if (response) return response;
  }
}

/** @param {string} path */
async function obtain(path) {
  const kept = path.startsWith("assets/") && (await stored(scope + path));
  if (kept) return kept;
  const get = (/** @type {RequestCache} */ cache) =>
    fetch(scope + path, { cache, integrity: release.files[path] });
  // The browser's own copy saves a second download, but it may be old or cut short.
  const response = await get("force-cache").catch(() => get("reload"));
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  // A host may redirect index.html to its folder, and a page may not be a redirected response.
  return new Response(await response.blob(), { headers: response.headers });
}

async function install() {
  const paths = Object.keys(release.files);
  const responses = await Promise.all(paths.map(obtain));
  const cache = await caches.open(CURRENT);
  // The page comes last in the list, so a cache that holds it is complete.
  for (const [index, path] of paths.entries()) await cache.put(scope + path, responses[index]);
  await worker.skipWaiting();
}

/** An open page keeps the code that it has, so the release before this one is kept for it. */
async function activate() {
  let keptPrevious = false;
  for (const cacheName of (await ownCaches()).reverse()) {
    if (cacheName === CURRENT) continue;
    if (!keptPrevious && (await caches.match(scope + PAGE, { cacheName }))) keptPrevious = true;
    else await caches.delete(cacheName);
  }
  await worker.clients.claim();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const url = event.request.url.split(/[?#]/)[0].replace(/\/$/, `/${PAGE}`);
  const path = url.startsWith(scope) ? url.slice(scope.length) : "";
  if (event.request.method === "GET" && (path in release.files || path.startsWith("assets/"))) {
    event.respondWith(stored(scope + path).then((response) => response ?? fetch(event.request)));
  } else if (event.request.method === "POST" && path === SHARE_PATH) {
    event.respondWith(keepSharedPicture(event.request, scope));
  } else if (`${path}/${PAGE}` in release.files) {
    // A host adds the slash that a folder lacks, but offline there is no host.
    event.respondWith(Response.redirect(`${url}/`));
  }
});
