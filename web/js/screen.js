// Shows Python's views: the table, and everything around it.
/** @import { Command, Reply, Send, View } from "./types.js" */
/** @import { Manner } from "./table/table.js" */
import { applyLook, publishState } from "./chrome/appearance.js";
import { CoachPanel } from "./chrome/coach-panel.js";
import { DeadEndPanel } from "./chrome/dead-end-panel.js";
import { Header } from "./chrome/header.js";
import { Overlay } from "./chrome/overlay.js";
import { ReviewPanel } from "./chrome/review-panel.js";
import { listenForShortcuts } from "./chrome/shortcuts.js";
import { playSound } from "./chrome/sound.js";
import { announce, hush, notify, tell } from "./chrome/status.js";
import { Teaching } from "./chrome/teaching.js";
import { Toolbar } from "./chrome/toolbar.js";
import { dailyFacts, openCalendar } from "./dialogs/calendar.js";
import { openGames } from "./dialogs/games.js";
import { openHelp, openKeys } from "./dialogs/help.js";
import { startReview } from "./dialogs/review.js";
import { openSettings } from "./dialogs/settings.js";
import { shareResult } from "./dialogs/share.js";
import { byId, set } from "./dom.js";
import { MOVES_CARDS } from "./generated/commands.js";
import { Hand } from "./table/hand.js";
import { Keyboard } from "./table/keyboard.js";
import { Pointer } from "./table/pointer.js";
import { Table } from "./table/table.js";
import { t, worded } from "./words.js";

export class Screen {
  overlay = new Overlay();
  #send;
  #table;
  #hand;
  #pointer;
  #keyboard;
  #toolbar;
  #coach;
  #teaching;
  #deadEnd;
  #review;

  /** @param {View} view what to show until Python is up @param {Send} send */
  constructor(view, send) {
    const run =
      (
        /** @type {"undo" | "redo" | "hint" | "new" | "advise" | "coach" | "finish" | "back"} */ op,
      ) =>
      () =>
        send({ op });
    const games = () => openGames(this.view, send);
    const enterTable = () => this.#keyboard.enter();
    const [undo, redo, hint] = [run("undo"), run("redo"), run("hint")];
    this.view = view;
    this.#send = send;
    this.header = new Header(games);
    this.#toolbar = new Toolbar(
      {
        games,
        new: run("new"),
        hint,
        advise: run("advise"),
        coach: run("coach"),
        redo,
        undo,
        settings: () => openSettings(this.view, send),
        help: () => openHelp(this.view.game),
        finish: run("finish"),
        back: run("back"),
        calendar: () => openCalendar(this.view.game, send),
      },
      enterTable,
    );
    this.#coach = new CoachPanel(send, (mark) => {
      if (this.#hand.held) return;
      if (mark) this.#hand.show(mark);
      else this.#hand.putBack();
    });
    this.#teaching = new Teaching(send);
    this.#deadEnd = new DeadEndPanel(send);
    this.#review = new ReviewPanel(send);
    set(byId("panels"), { "aria-label": t("panels") });
    set(byId("table"), { role: "application", "aria-label": t("table.label") });
    this.#showSurroundings(view); // they decide how much room the table has

    this.#table = new Table(byId("table"), () => this.#pointer.cancel());
    this.#hand = new Hand(this.#table, send, (text) => tell(text, "quiet"));
    this.#pointer = new Pointer(this.#table, this.#hand);
    this.#keyboard = new Keyboard(this.#table, this.#hand);
    listenForShortcuts(() => Boolean(this.view.settings.shortcuts), {
      undo,
      redo,
      hint,
      enterTable,
      keys: openKeys,
      draw: () => this.#hand.drawFromStock(),
      putBack: () => {
        this.#pointer.cancel();
        if (this.#hand.held) tell(t("table.put_back"), "quiet");
        this.#hand.putBack();
      },
    });
    this.#showTable(view, "still");
  }

  /** What no longer holds once the player has asked for something. @param {Command} command */
  anticipate(command) {
    const movesCards = MOVES_CARDS.has(command.op);
    this.#coach.anticipate(command, movesCards);
    if (["coach", "advise", "review"].includes(command.op)) {
      hush();
      this.#hand.putBack();
    }
    if (!movesCards) return;
    this.#pointer.cancel();
    this.#hand.putBack();
    this.#hand.update({});
    this.#toolbar.offerWayBack(false);
  }

  /** @param {Reply} reply @param {boolean} isOutdated whether later moves are already on screen */
  showReply({ view, message, mark, notices, dealt, canGoBack }, isOutdated) {
    for (const notice of notices) notify(worded(notice));
    if (message) tell(worded(message.text), message.tone);
    if (!view || isOutdated) return;
    const before = this.view;
    const hadFocus = document.activeElement;
    const isSameGame = before.at?.split("/")[0] === view.at?.split("/")[0];
    this.view = view;
    this.#showSurroundings(view);
    this.#showTable(
      view,
      dealt ? "deal" : isSameGame ? "move" : "still",
      isSameGame ? before : null,
    );
    this.#coach.show(view);
    if (view.review || before.review) this.#pointAtReviewedMove(view);
    this.#showOverlay(view, isSameGame && before.state === "playing");
    if (view.daily && !isSameGame && view.moveCount === 0 && !view.isPractice)
      tell(dailyFacts(view.variant, view.daily, view.dailyStreak ?? 0));
    if (mark) this.#hand.show(mark);
    if (canGoBack || !isSameGame) this.#toolbar.offerWayBack(Boolean(canGoBack));
    // A button that has gone must not take the focus with it.
    if (
      hadFocus instanceof HTMLButtonElement &&
      !hadFocus.offsetParent &&
      !document.querySelector("dialog")
    )
      this.#keyboard.enter();
    publishState(view.state, view);

    if (view.settings.sound && message?.tone === "refusal") playSound("refusal");
    else if (view.settings.sound && isSameGame && !view.review && before.at !== view.at)
      playSound(view.state === "won" ? "win" : "move");
  }

  /** @param {View} view */
  #showSurroundings(view) {
    applyLook(view.settings);
    this.header.show(view);
    this.#toolbar.show(view);
    this.#teaching.show(view);
    this.#review.show(view);
    if (this.#deadEnd.show(view)) announce(t("stuck.text"));
  }

  /** @param {View} view */
  #pointAtReviewedMove({ review }) {
    if (review?.better) this.#hand.show(review.better.mark, review.played?.mark);
    else this.#hand.putBack();
  }

  /** @param {View} view @param {Manner} manner @param {View | null} before */
  #showTable(view, manner, before = null) {
    const mirrored = Boolean(view.settings.leftHanded);
    if (
      JSON.stringify(view.piles) !== JSON.stringify(this.#table.piles) ||
      manner !== "move" ||
      mirrored !== before?.settings.leftHanded
    ) {
      // A card may be picked up before Python confirms the last move; any other change drops it.
      if (manner !== "move" || !this.#hand.isHolding(view.piles)) {
        this.#pointer.cancel();
        this.#hand.putBack();
      }
      this.#keyboard.keepingFocus(() => this.#table.draw(view.piles, mirrored, manner));
    }
    this.#hand.isOnlyLooking = Boolean(view.review);
    this.#hand.update(view.moves);
    this.#pointer.oneTap = Boolean(view.settings.oneTap);
  }

  /** @param {View} view @param {boolean} wasPlaying */
  #showOverlay(view, wasPlaying) {
    if (view.dealing) return this.overlay.dealing(view.dealing, () => this.#send({ op: "stop" }));
    if (view.state !== "won") return this.overlay.hide();
    const delay = wasPlaying ? this.#table.celebrate() : 0;
    if (view.lesson) return;
    this.overlay.win(view, delay, {
      again: () => this.#send({ op: "new" }),
      review: () =>
        view.mode === "practice" ? this.#send({ op: "review-again" }) : startReview(this.#send),
      calendar: () => openCalendar(view.game, this.#send),
      share: async () => {
        const outcome = await shareResult(view, this.#send);
        if (outcome) tell(outcome);
      },
    });
  }
}
