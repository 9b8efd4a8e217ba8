// Starts the page: the last table at once, then Python.
/** @import { Send, View } from "./types.js" */
/** @import { Snapshot } from "./python/snapshot.js" */

import { Address } from "./address.js";
import { publishState, watchZoom } from "./chrome/appearance.js";
import { notify } from "./chrome/status.js";
import { askToKeepStorage, workOffline } from "./device.js";
import { build, catalog, isOneFile } from "./embedded.js";
import { watchPresses } from "./presses.js";
import { movesCards, Session } from "./python/session.js";
import { loadSnapshot } from "./python/snapshot.js";
import { Timekeeper } from "./python/timekeeper.js";
import { supplyWeights } from "./python/weights.js";
import { Screen } from "./screen.js";
import { t } from "./words.js";

/** @param {Snapshot | null} snapshot @param {string} link @returns {View} */
function firstView(snapshot, link) {
  const isCurrent = snapshot?.build === build.version;
  if (isCurrent && snapshot.link === link) return snapshot.view;
  const linked = new URLSearchParams(link.slice(1)).get("game");
  const names = Object.keys(catalog.games);
  const { bareView } =
    catalog.games[names.find((name) => name === (linked ?? snapshot?.view.game)) ?? names[0]];
  return { ...bareView, settings: { ...bareView.settings, ...snapshot?.view.settings } };
}

function start() {
  let isUp = false;
  let hasMoved = false;

  /** @type {Send} */
  function send(command) {
    screen.anticipate(command);
    if (movesCards(command)) {
      if (!hasMoved) askToKeepStorage();
      hasMoved = true;
    }
    if (command.op === "new" && isUp) publishState("dealing", screen.view);
    return session.send(command);
  }

  /** @param {number} share */
  function showProgress(share) {
    screen.overlay.loading(share, Boolean(screen.view.at));
  }

  watchPresses();
  watchZoom();
  const address = new Address();
  const snapshot = loadSnapshot(() => notify(t("notice.bad_picture")));
  const screen = new Screen(firstView(snapshot, address.link), send);
  const session = new Session(new Timekeeper(screen.header.showTime), address, {
    onNotice: notify,
    onProgress: showProgress,
    onReply(reply) {
      if (reply.view) address.show(reply.view);
      screen.showReply(reply, session.hasPendingMoves);
      if (reply.view) supplyWeights(reply.view, (command) => session.send(command));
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
  address.listen(send, () => publishState("loading", screen.view));
}

// Opened from disk, the site is already on its way to the one-file edition.
if (isOneFile || location.protocol !== "file:") start();
