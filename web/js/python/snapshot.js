// The page's own note of the table: its picture, to show before Python is up, with the time and
// any moves that Python has not answered yet. The saved game does not depend on it.
/** @import { Command, View } from "../types.js" */
import { read, write } from "./storage.js";

/**
 * Of a note from another build, only the view's `at`, `game` and `settings` can be relied on.
 * @typedef {object} Snapshot
 * @property {string} build that made the view
 * @property {string | null} link that was in the bar for it; null if the bar had moved on
 * @property {View} view
 * @property {boolean} [mayBeBehind] another tab had written since the view was made
 * @property {number} ms
 * @property {Command[]} pending
 */

const KEY = "page/3/table";

/** @param {string} text */
function checksum(text) {
  let sum = 0;
  for (let index = 0; index < text.length; index++)
    sum = (Math.imul(sum, 31) + text.charCodeAt(index)) | 0;
  return String(sum);
}

/** Whether its picture is of the table that Python will open. @param {Snapshot} snapshot @param {string} build @param {string} link */
export const canDraw = (snapshot, build, link) =>
  snapshot.build === build && snapshot.link === link && !snapshot.mayBeBehind;

/** @param {Snapshot} snapshot */
export function saveSnapshot(snapshot) {
  const { view } = snapshot;
  // What only Python can stand behind is not drawn before it is up.
  const mode = { ...view.mode, coach: null, steps: null, isStuck: false };
  const text = JSON.stringify({ ...snapshot, view: { ...view, mode } });
  // An older picture must not outlive the table that it shows.
  if (!write(KEY, `${checksum(text)} ${text}`)) write(KEY, null);
}

/** @param {() => void} onDamage @returns {Snapshot | null} */
export function loadSnapshot(onDamage) {
  const stored = read(KEY);
  if (stored === null) return null;
  const text = stored.slice(stored.indexOf(" ") + 1);
  if (text && stored.startsWith(`${checksum(text)} `)) return JSON.parse(text);
  write("page/aside", stored);
  write(KEY, null);
  onDamage();
  return null;
}
