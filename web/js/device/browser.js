// Which browser this is, for the faults and habits that no feature test shows.
const { userAgent, maxTouchPoints } = navigator;

/** An iPad calls itself a Mac. Every browser on these devices is WebKit. */
export const isIOS =
  /iPhone|iPad|iPod/.test(userAgent) || (/Macintosh/.test(userAgent) && maxTouchPoints > 1);

export const isSafari = isIOS || /Macintosh.*Version\/[\d.]+ Safari/.test(userAgent);

/** It asks the player before it keeps a site's storage for good. */
export const isFirefox = !isIOS && /Firefox\//.test(userAgent);

/** Mended in Safari 26. Since then the system's stated version stands still, so it is no guide. */
export const crashesOnWasmGc = isIOS && !(Number(userAgent.match(/Version\/(\d+)/)?.[1]) >= 26);

export const isInstalled =
  matchMedia("(display-mode: standalone)").matches ||
  ("standalone" in navigator && navigator.standalone === true);
