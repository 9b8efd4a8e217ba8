// Installing, working offline, and new versions.
import { build, isOneFile } from "../embedded.js";

/** @type {(Event & { prompt(): Promise<unknown> }) | null} */
let installOffer = null;
addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  installOffer = /** @type {NonNullable<typeof installOffer>} */ (event);
});

export const canInstall = () => installOffer !== null;

export function install() {
  installOffer?.prompt();
  installOffer = null;
}

const serviceWorker = isOneFile ? undefined : navigator.serviceWorker;

/** The browser looks for a new version as the page opens. @param {() => void} onUpdate called once one is stored whole */
export function watchForUpdates(onUpdate) {
  let isControlled = Boolean(serviceWorker?.controller);
  serviceWorker?.addEventListener("controllerchange", () => {
    if (isControlled) onUpdate();
    isControlled = true;
  });
}

/** Offline or refused, the game runs all the same. */
export function workOffline() {
  serviceWorker
    ?.register(`${build.root}sw.js`)
    .then((registration) => registration.update())
    .catch(() => {});
}
