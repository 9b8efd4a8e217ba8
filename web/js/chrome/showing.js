// Which panels show. It needs no page, only the view and the little that the panels know.
/** @import { View } from "../types.js" */

/**
 * @typedef {"coach" | "deadEnd" | "win" | "keeping" | "welcome" | "lesson" | "review" | "practice"
 *   | "awaiting" | "lastAnswer"} PanelName
 *
 * @typedef {object} PanelFacts what the view does not say
 * @property {boolean} isDeadEndDismissed
 * @property {boolean} hasWordOnKeeping there is something to say about keeping the saves
 * @property {boolean} hasIntroduction the game has one
 */

const UNDER_WAY = 8; // moves, after which the cards need the room more than a welcome does

/** @param {View} view @param {boolean} hasIntroduction */
function wantsWelcome({ game, settings, isNewcomer, daily, moveCount }, hasIntroduction) {
  // A daily has a greeting of its own, and a small phone has no room for both.
  if (daily || moveCount >= UNDER_WAY || settings[`${game}.introduced`]) return false;
  return hasIntroduction || isNewcomer;
}

/** @param {View} view @param {PanelFacts} facts @returns {Record<PanelName, boolean>} */
export function panelsShowing(view, { isDeadEndDismissed, hasWordOnKeeping, hasIntroduction }) {
  const { mode, coach, isStuck, win, lesson, review, entered } = view;
  const needsAttention = Boolean(coach) || isStuck;
  const isCalm = !needsAttention && !win;
  const isAsking = Boolean(entered?.question);
  return {
    coach: Boolean(coach),
    deadEnd: isStuck && !isDeadEndDismissed && !lesson,
    win: Boolean(win) && !lesson,
    keeping: mode === "playing" && hasWordOnKeeping && !needsAttention,
    welcome: mode === "playing" && isCalm && wantsWelcome(view, hasIntroduction),
    lesson: Boolean(lesson) && !coach,
    review: Boolean(review),
    practice: mode === "practice" && isCalm,
    awaiting: isAsking,
    lastAnswer: Boolean(entered?.answers.length) && !isAsking && !win,
  };
}
