// Starting a review, with a warning if that would make a game assisted.
/** @import { Send, View } from "../types.js" */
import { t } from "../words.js";
import { confirmed } from "./dialog.js";

/** @param {Send} send @param {string} [key] of a game in the history @returns the reply, unless the player thought better of it */
export async function startReview(send, key) {
  const reply = await send({ op: "review", key });
  if (!reply.wouldAssist) return reply;
  return (await confirmed(t("review.title"), t("review.warning")))
    ? send({ op: "review", key, agreed: true })
    : null;
}

/** A practice goes back to the review that it came from. @param {View} view @param {Send} send */
export const reviewTable = ({ mode }, send) =>
  mode.name === "practice" ? send({ op: "review-again" }) : startReview(send);
