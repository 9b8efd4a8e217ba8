// A view's `at` names a game and then, after a slash, a change to it.
/** @import { View } from "./types.js" */

/** @param {View} view */
const gameIn = ({ at }) => at?.split("/")[0];

/** @param {View} one @param {View} other */
export const isSameGame = (one, other) => gameIn(one) === gameIn(other);
