// Starting a review, with a warning if that would make a game assisted.
/** @import { ReviewRequest, Send, View } from "../types.js" */
import { savedOf } from "../modes.js";
import { t } from "../words.js";
import { confirmed } from "./dialog.js";

/** @param {Send} send @param {ReviewRequest} which by default, the game on the table @returns the reply, unless the player thought better of it */
export async function startReview(send, which = {}) {
  const reply = await send({ op: "review", ...which });
  if (!reply.wouldAssist) return reply;
  return (await confirmed(t("review.title"), t("review.warning")))
    ? send({ op: "review", ...which, agreed: true })
    : null;
}

/** A practice goes back to the review that it came from. @param {View} view @param {Send} send */
export const reviewTable = ({ mode }, send) =>
  mode.name === "practice" ? send({ op: "review-again" }) : startReview(send);

/** A panel's way to the review, which says what it holds. With teaching off there is none. @param {View} view @param {Send} send */
export function reviewAction(view, send, primary = false) {
  if (!view.settings.teaching && view.mode.name !== "practice") return false;
  const count = savedOf(view)?.insight?.mistakes;
  return {
    label: t("review.title"),
    detail: count ? t("review.offer", { count }) : undefined,
    act: () => reviewTable(view, send),
    primary,
    disabled: !view.moveCount,
  };
}
