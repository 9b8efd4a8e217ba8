// What leaves the page at the player's wish: links, text and files.
import { h } from "../dom.js";
import { build } from "../embedded.js";
import { t } from "../words.js";

const PRIVATE_HOST =
  /^[^.]*$|\.local(host)?$|^(0|10|127|169\.254|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+)+$/;

/** Where someone else could open the game, or "" if nowhere. */
const publicAddress =
  build.address ||
  (location.protocol.startsWith("http") && !PRIVATE_HOST.test(location.hostname)
    ? new URL(build.root || location.pathname, location.href).href
    : "");

/** With no address it is still a link to the paste box. @param {string} fragment */
export const linkTo = (fragment) => publicAddress + fragment;

/** @param {string} text @returns {Promise<string>} what to tell the player */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return t("notice.copied");
  } catch {
    return t("notice.not_copied", { text });
  }
}

/** @param {string} fragment @returns {Promise<string>} what to tell the player, if anything */
export async function share(fragment, remark = "") {
  const link = publicAddress ? linkTo(fragment) : t("share.to_paste", { link: fragment });
  const whole = `${remark} ${link}`.trim();
  try {
    await navigator.share(publicAddress ? { url: link, text: remark } : { text: whole });
    return "";
  } catch (error) {
    return error instanceof DOMException && error.name === "AbortError" ? "" : copy(whole);
  }
}

/** @param {string} name @param {Blob} content */
export function saveFile(name, content) {
  const href = URL.createObjectURL(content);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
