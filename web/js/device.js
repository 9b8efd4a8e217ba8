// What the browser offers: working offline, installing, lasting storage, sharing and files.
import { h } from "./dom.js";
import { isOneFile } from "./embedded.js";
import { t } from "./words.js";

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

/** @param {() => void} onUpdate called once a new version is stored whole */
export function workOffline(onUpdate) {
  if (isOneFile || !("serviceWorker" in navigator)) return;
  const { serviceWorker } = navigator;
  if (serviceWorker.controller) serviceWorker.addEventListener("controllerchange", onUpdate);
  // Offline or refused, the game runs all the same.
  serviceWorker
    .register("sw.js")
    .then((registration) => registration.update())
    .catch(() => {});
}

export function askToKeepStorage() {
  navigator.storage?.persist?.().catch(() => {});
}

/** @param {string} fragment */
export const addressOf = (fragment) => location.href.split("#")[0] + fragment;

/** @param {string} text @returns {Promise<string>} what to tell the player */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return t("notice.copied");
  } catch {
    return t("notice.not_copied", { text });
  }
}

/** @param {string} url @returns {Promise<string>} what to tell the player, if anything */
export async function share(url, text = "") {
  try {
    await navigator.share({ url, text });
    return "";
  } catch (error) {
    const cancelled = error instanceof DOMException && error.name === "AbortError";
    return cancelled ? "" : copy(`${text} ${url}`.trim());
  }
}

/** @param {string} name @param {string} text */
export function saveFile(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
