// Starts the page: the last table at once, then Python.
/** @import { Send, View } from "./types.js" */
/** @import { Snapshot } from "./python/snapshot.js" */
import { publishState } from "./chrome/appearance.js";
import { notify } from "./chrome/status.js";
import { Clock } from "./clock.js";
import { addressOf, askToKeepStorage, workOffline } from "./device.js";
import { build, catalog, isOneFile } from "./embedded.js";
import { LEAVES_LINK } from "./generated/commands.js";
import { movesCards, Session } from "./python/session.js";
import { loadSnapshot } from "./python/snapshot.js";
import { Screen } from "./screen.js";
import { t } from "./words.js";

/** @param {Snapshot | null} snapshot @returns {View} */
function firstView(snapshot) {
  const isCurrent = snapshot?.build === build.version;
  if (isCurrent && snapshot.link === location.hash) return snapshot.view;
  const linked = new URLSearchParams(location.hash.slice(1)).get("game");
  const names = Object.keys(catalog.games);
  const { bareView } =
    catalog.games[names.find((name) => name === (linked ?? snapshot?.view.game)) ?? names[0]];
  return { ...bareView, settings: { ...bareView.settings, ...snapshot?.view.settings } };
}

function start() {
  let isUp = false;
  let hasMoved = false;

  /** @type {Send} */
  async function send(command) {
    if (movesCards(command)) {
      screen.anticipate(command);
      if (!hasMoved) askToKeepStorage();
      hasMoved = true;
    }
    if (command.op === "new" && isUp) publishState("dealing", screen.view);
    const reply = await session.send(command);
    if (LEAVES_LINK.has(command.op) && reply.message?.tone !== "refusal" && location.hash) {
      history.replaceState(null, "", addressOf(""));
    }
    return reply;
  }

  /** @param {number} share */
  function showProgress(share) {
    screen.overlay.loading(share, Boolean(screen.view.at));
  }

  const snapshot = loadSnapshot(() => notify(t("notice.bad_picture")));
  const screen = new Screen(firstView(snapshot), send);
  const session = new Session(new Clock(screen.header.showTime), {
    onNotice: notify,
    onProgress: showProgress,
    onReply(reply) {
      screen.showReply(reply, session.hasPendingMoves);
      if (!isUp) workOffline(() => notify(t("notice.updated")));
      isUp = true;
    },
    onFailure(cause) {
      publishState("failed", screen.view);
      screen.overlay.failure(cause, () => {
        publishState("loading", screen.view);
        showProgress(0);
        session.resume();
      });
    },
  });
  screen.header.showTime(0);
  showProgress(0);
  session.begin(snapshot);
  addEventListener("hashchange", () => {
    publishState("loading", screen.view);
    send({ op: "open", link: location.hash });
  });
}

// Opened from disk, the site is already on its way to the one-file edition.
if (isOneFile || location.protocol !== "file:") start();
