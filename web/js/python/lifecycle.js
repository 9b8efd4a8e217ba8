// Tells the session what befalls its tab.
/** @import { Session } from "./session.js" */
import { concernsPython } from "./storage.js";

/** @param {Session} session */
export function watchTab(session) {
  addEventListener("storage", ({ key }) => concernsPython(key) && session.catchUp());
  // A page in the back/forward cache hears nothing of other tabs' writes.
  addEventListener("pageshow", ({ persisted }) => persisted && session.catchUp());
  addEventListener("pagehide", () => session.remember());
  document.addEventListener("visibilitychange", () => document.hidden && session.pause());
}
