// A picture that another app shares with this one. It waits in a cache, and so stays on the device.

/** The manifest names it as the share target. */
export const SHARE_PATH = "solver/shared";
export const SHARED_HASH = "#shared";

/** @param {string} scope the site's folder */
const cacheName = (scope) => `ember-solitaire-shared ${scope}`;

/** For the service worker. @param {Request} request @param {string} scope */
export async function keepSharedPicture(request, scope) {
  try {
    const picture = (await request.formData()).get("picture");
    const cache = await caches.open(cacheName(scope));
    if (picture instanceof Blob) await cache.put(scope + SHARE_PATH, new Response(picture));
  } catch {} // The page then opens on its first screen, where the picture can be chosen.
  return Response.redirect(`${scope}solver/${SHARED_HASH}`, 303);
}

/** For the page. It is not kept. @param {string} scope */
export async function takeSharedPicture(scope) {
  try {
    const response = await caches.match(scope + SHARE_PATH, { cacheName: cacheName(scope) });
    const picture = await response?.blob();
    await caches.delete(cacheName(scope));
    return picture;
  } catch {
    return undefined;
  }
}
