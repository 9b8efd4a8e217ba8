// Tells the session what befalls its tab.
/** @import { Session } from "./session.js" */
import { concernsPython, isIn } from "./storage.js";
import { UNPLAYED } from "./unplayed.js";

/** @param {Session} session */
export function watchTab(session) {
  addEventListener("storage", ({ key, newValue }) => {
    if (concernsPython(key) || (newValue && isIn(key, UNPLAYED))) session.catchUp();
  });
  // A page in the back/forward cache hears nothing of other tabs' writes.
  addEventListener("pageshow", ({ persisted }) => persisted && session.catchUp());
  addEventListener("pagehide", () => session.leave());
  document.addEventListener("visibilitychange", () =>
    document.hidden ? session.pause() : session.wake(),
  );
}
