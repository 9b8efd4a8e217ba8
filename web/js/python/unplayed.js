// Moves that a tab took while Python was starting, and may never get to play. Any tab that has the
// same table plays them in its place.
/** @import { Command, View } from "../types.js" */
import { read, write } from "./storage.js";

export const UNPLAYED = "page/3/unplayed/";

/** @param {View} view the table that they were made on @param {Command[]} moves */
export const leaveUnplayed = ({ game, at }, moves) =>
  write(UNPLAYED + game, `${at} ${JSON.stringify(moves)}`);

/** Once the same game has moved on, they have been played or overtaken. @param {View} view @returns {Command[]} */
export function takeUnplayed({ game, at }) {
  const note = read(UNPLAYED + game);
  if (!at || !note?.startsWith(`${at.split("/")[0]}/`)) return [];
  write(UNPLAYED + game, null);
  try {
    return note.startsWith(`${at} `) ? [...JSON.parse(note.slice(at.length))] : [];
  } catch {
    return [];
  }
}
