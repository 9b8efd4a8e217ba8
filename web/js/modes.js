// The parts of a view that only some of the table's states have.
/** @import { View } from "./types.js" */

/** Where cards can be moved. @param {View} view */
export const cardsOf = ({ mode }) => ("moves" in mode ? mode : null);

/** Where the game is one that is saved. @param {View} view */
export const savedOf = ({ mode }) => (mode.name === "playing" ? mode : null);

/** Whether it is played for nothing: from a review, or on a deal that has been won. @param {View} view */
export const isPractice = (view) =>
  view.mode.name === "practice" || Boolean(savedOf(view)?.isPractice);
