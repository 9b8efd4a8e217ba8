// The parts of a view that only some of the table's states have.
/** @import { View } from "./types.js" */

/** Where cards can be moved. @param {View} view */
export const cardsOf = ({ mode }) => ("moves" in mode ? mode : null);

/** Where a task stands on a board of its own. @param {View} view */
export const posedOf = ({ mode }) =>
  mode.name === "puzzle" || mode.name === "exercise" ? mode : null;

/** Whether the game on the table is stored, move by move. @param {View} view */
export const isSaved = ({ mode }) => ["playing", "entered", "awaiting"].includes(mode.name);

/** Whether it is a game from Solve my game. @param {View} view */
export const isEntered = (view) => isSaved(view) && (savedOf(view)?.isEntered ?? true);

/** Where the game is stored, and all its cards are known. @param {View} view */
export const savedOf = ({ mode }) => (mode.name === "playing" ? mode : null);

/** What the coach has to say of a game that has ended, unless teaching is off. @param {View} view */
export const insightOf = (view) => (view.settings.teaching && savedOf(view)?.insight) || null;

/** Whether it is played for nothing: from a review, or on a deal that has been won. @param {View} view */
export const isPractice = (view) =>
  view.mode.name === "practice" || Boolean(savedOf(view)?.isPractice);
