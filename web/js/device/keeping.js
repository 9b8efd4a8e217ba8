// Whether the browser will keep the saves.
import { isOneFile } from "../embedded.js";
import { isInstalled, isSafari } from "./browser.js";

/** Safari erases a site's storage after seven days without a visit, unless it is installed. */
export const erasesSaves = isSafari && !isInstalled && !isOneFile;

/** An app installed from Safari starts with empty storage of its own. */
export const startedEmpty = isSafari && isInstalled;

export const isPersistent = async () =>
  Boolean(await navigator.storage?.persisted?.().catch(() => false));

/** Firefox answers this with a prompt. */
export const askToPersist = async () =>
  Boolean(await navigator.storage?.persist?.().catch(() => false));
