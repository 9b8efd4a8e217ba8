// Starts the page: the last table at once, then Python.
/** @import { Send, View } from "./types.js" */
/** @import { Snapshot } from "./python/snapshot.js" */

import { Address } from "./address.js";
import { publishState, watchZoom } from "./chrome/appearance.js";
import { notify } from "./chrome/status.js";
import { watchForUpdates, workOffline } from "./device/installing.js";
import { SHARED_HASH, takeSharedPicture } from "./device/shared-picture.js";
import { build, catalog, isOneFile } from "./embedded.js";
import { linkedVariant } from "./entry/drafts.js";
import { openEntry } from "./entry/entry.js";
import { loadLanguage, restoreLanguage } from "./language.js";
import { watchPresses } from "./presses/watch.js";
import { Engine } from "./python/engine.js";
import { GaveUp } from "./python/errors.js";
import { supplyFiles } from "./python/late-files.js";
import { watchTab } from "./python/lifecycle.js";
import { migrateNotes } from "./python/migration.js";
import { NO_REPLY, Session } from "./python/session.js";
import { canDraw, loadSnapshot } from "./python/snapshot.js";
import { Timekeeper } from "./python/timekeeper.js";
import { Screen } from "./screen.js";
import { t, worded } from "./words.js";

/** A table with no cards, of the game that is likely to open. @param {Snapshot | null} snapshot @param {string} link @returns {View} */
function bareTable(snapshot, link) {
  const linked = new URLSearchParams(link.slice(1)).get("game");
  const names = Object.keys(catalog.games);
  const { bareView } =
    catalog.games[names.find((name) => name === (linked ?? snapshot?.view.game)) ?? names[0]];
  return { ...bareView, settings: { ...bareView.settings, ...snapshot?.view.settings } };
}

/** The solver's page opens on its form, unless its link names some cards. */
const wantsForm = () =>
  build.isSolver && !/[#&](board|deal|daily|lesson|puzzle)=/.test(location.hash);

async function start() {
  let hasStarted = false;
  let isAwaited = false;
  let hasScreen = false;
  let loaded = 0;

  /** @type {Send} */
  function send(command) {
    const isShown = screen.anticipate(command);
    if (command.op === "new" && hasStarted) publishState("dealing", screen.view);
    // The page can show a listed move by itself. For anything else the table is seen to wait.
    if (!session.isUp && !screen.overlay.showsFailure && !isShown) {
      // Meanwhile it takes no more moves: they would draw cards that nobody has seen.
      if (isAwaited && command.op === "move") return Promise.resolve(NO_REPLY);
      isAwaited = true;
      showProgress(loaded);
    }
    return session.send(command);
  }

  /** @param {number} share */
  function showProgress(share) {
    loaded = share;
    if (!hasScreen) return;
    if (!screen.view.at) screen.overlay.loading(share, "waiting");
    else screen.overlay.loading(share, isAwaited ? "awaited" : "slim");
  }

  const engine = new Engine(showProgress);
  // Its files load while the table is drawn. The session awaits it, and hears of any failure.
  engine.start().catch(() => {});
  await loadLanguage();
  watchPresses();
  watchZoom();
  watchForUpdates(() => notify(t("notice.updated")));
  const address = new Address(wantsForm(), migrateNotes());
  const snapshot = loadSnapshot(() => notify(t("notice.bad_picture")));
  const picture = snapshot && canDraw(snapshot, build.version, address.link) ? snapshot : null;
  const screen = new Screen(picture?.view ?? bareTable(snapshot, address.link), send);
  for (const command of picture?.pending ?? []) {
    if (!screen.anticipateAgain(command)) isAwaited = true;
  }
  const clock = new Timekeeper(screen.header.showTime);
  const session = new Session(
    { engine, clock, address, build: build.version },
    {
      onNotice: (code) => notify(worded(code)),
      onReply(reply) {
        if (reply.language) restoreLanguage(reply.language);
        if (reply.view) address.show(reply.view);
        screen.showReply(reply, session.hasPendingMoves);
        if (reply.view) supplyFiles(reply.view, (command) => session.send(command));
        if (!hasStarted) workOffline();
        hasStarted = true;
        isAwaited = false;
      },
      onFailure(error) {
        const cause = error instanceof GaveUp ? worded(error.text) : error.message;
        publishState("failed", screen.view);
        screen.overlay.failure(cause, () => {
          publishState("loading", screen.view);
          showProgress(0);
          session.resume();
        });
      },
    },
  );
  hasScreen = true;
  screen.header.showTime(0);
  showProgress(loaded);
  watchTab(session);
  session.begin(snapshot);
  address.listen(send, () => publishState("loading", screen.view));
  async function showForm() {
    if (!wantsForm()) return;
    const { hash } = location;
    const entry = openEntry(send, linkedVariant(hash));
    if (entry.said.game && hash.includes("&")) entry.said.variant = linkedVariant(hash);
    const scope = new URL(build.root, location.href).href;
    const shared = hash === SHARED_HASH && (await takeSharedPicture(scope));
    if (shared) entry.read(shared);
  }
  addEventListener("hashchange", showForm);
  showForm();
}

// Opened from disk, the site is already on its way to the one-file edition.
if (isOneFile || location.protocol !== "file:") start();
