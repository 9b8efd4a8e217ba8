// Shows Python's views: the table, and everything around it.
/** @import { Command, Reply, Send, View } from "./types.js" */
/** @import { Manner } from "./table/table.js" */

import { applyLook, publishState } from "./chrome/appearance.js";
import { Header } from "./chrome/header.js";
import { Offers } from "./chrome/offers.js";
import { Overlay } from "./chrome/overlay.js";
import { Panels } from "./chrome/panels.js";
import { listenForShortcuts } from "./chrome/shortcuts.js";
import { playSound } from "./chrome/sound.js";
import { hush, notify, tell } from "./chrome/status.js";
import { Toolbar } from "./chrome/toolbar.js";
import { BackGesture } from "./device/back-gesture.js";
import { openAsk } from "./dialogs/ask.js";
import { dailyFacts, openCalendar } from "./dialogs/calendar.js";
import { showSettings } from "./dialogs/choices.js";
import { openGames } from "./dialogs/games.js";
import { openHelp, openKeys } from "./dialogs/help.js";
import { reviewTable, startReview } from "./dialogs/review.js";
import { openSettings } from "./dialogs/settings.js";
import { byId, set } from "./dom.js";
import { catalog } from "./embedded.js";
import { MOVES_CARDS } from "./generated/commands.js";
import { REWORDED } from "./language.js";
import { cardsOf, posedOf } from "./modes.js";
import { isSameGame } from "./same-game.js";
import { Demonstration } from "./table/demonstration.js";
import { Hand } from "./table/hand.js";
import { Keyboard } from "./table/keyboard.js";
import { Pointer } from "./table/pointer.js";
import { Table } from "./table/table.js";
import { lasting, worded } from "./words.js";
import { written } from "./written.js";

/** @param {View} view @returns {Hand["stance"]} */
function stanceIn({ mode, state }) {
  if (mode.name === "review" || mode.name === "awaiting") return "looking";
  return state === "won" ? "won" : "playing";
}

/** @param {View} view */
const backsIn = ({ piles }) => piles.flatMap(({ cards }) => cards).filter((card) => !card).length;

export class Screen {
  overlay = new Overlay();
  #send;
  #table;
  #hand;
  #pointer;
  #demonstration;
  #keyboard;
  #toolbar;
  #offers;
  #panels;
  #backGesture;

  /** @param {View} view what to show until Python is up @param {Send} send */
  constructor(view, send) {
    const run = (/** @type {Command} */ command) => () => send(command);
    const settings = () => openSettings(() => this.view, send);
    const help = () => openHelp(this.view);
    const games = () => openGames(this.view, send, { settings, help });
    const enterTable = () => this.#keyboard.enter();
    const undo = run({ op: "undo" });
    const redo = run({ op: "redo" });
    const hint = run({ op: "hint" });
    const deal = run({ op: "new" });
    const advise = run({ op: "advise" });
    this.view = view;
    this.#send = send;
    this.#backGesture = new BackGesture(run({ op: "review-close" }));
    this.header = new Header(games);
    this.#toolbar = new Toolbar({
      games,
      new: deal,
      settings,
      help,
      hint,
      ask: () => openAsk(this.view, send),
      advise,
      verdict: run({ op: "verdict" }),
      redo,
      undo,
    });
    const calendar = () => openCalendar(this.view.game, send);
    this.#offers = new Offers(
      {
        finish: run({ op: "finish" }),
        back: run({ op: "back" }),
        review: () => startReview(send, { ofLeft: true }),
        calendar,
      },
      enterTable,
    );
    this.#panels = new Panels(view, send, (mark) => {
      if (this.#hand.held) return;
      if (mark) this.#hand.show(mark);
      else this.#hand.putBack();
    });
    set(byId("table"), { role: "application", "aria-label": lasting("table.label") });
    this.#showSurroundings(view); // they decide how much room the table has

    this.#table = new Table(byId("table"), () => this.#pointer.cancel());
    this.#hand = new Hand(this.#table, send, (text) => tell(text, "quiet"));
    this.#demonstration = new Demonstration(this.#table, this.#hand, (frame) => {
      this.#panels.follow(frame);
      if (frame) return;
      this.#showTable(this.view, "still");
      this.#pointOut(this.view);
    });
    // The cards under a finger must be the real ones.
    for (const touch of ["pointerdown", "keydown"])
      byId("table").addEventListener(touch, () => this.#demonstration.stop(), true);
    this.#pointer = new Pointer(this.#table, this.#hand);
    this.#keyboard = new Keyboard(this.#table, this.#hand);
    listenForShortcuts(
      () => Boolean(this.view.settings.shortcuts),
      {
        undo,
        redo,
        hint,
        advise,
        review: () => reviewTable(this.view, send),
        deal,
        enterTable,
        keys: () => openKeys(this.view),
        draw: () => this.#hand.drawFromStock(),
        putBack: () => {
          if (this.view.mode.name === "review") send({ op: "review-close" });
          this.#pointer.cancel();
          this.#hand.carryOut({ act: "put back" });
        },
      },
      (pile) => this.#hand.touchPile(pile),
    );
    // A dialog is about the table that it was opened on.
    addEventListener("popstate", () => {
      for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    });
    this.#showTable(view, "still");
    document.addEventListener(REWORDED, () => {
      this.#demonstration.stop();
      hush();
      this.#showSurroundings(this.view);
      this.#showTable(this.view, "still");
      this.#panels.showCoach();
      this.#pointOut(this.view);
    });
  }

  /**
   * Takes away what no longer holds once the player has asked for something.
   * @param {Command} command @returns {boolean} whether its effect is on screen already
   */
  anticipate(command) {
    this.#demonstration.stop();
    const movesCards = MOVES_CARDS.has(command.op);
    this.#panels.coach.anticipate(command, movesCards);
    hush();
    if (command.op === "verdict" || command.op === "advise") this.#hand.putBack();
    if (!movesCards) return false;
    const isShown = this.#hand.hasCarried;
    this.#pointer.cancelForMove();
    this.#hand.putBack();
    this.#hand.update(null);
    this.#offers.offerWayBack(false);
    return isShown;
  }

  /**
   * Shows a command that the last visit left unanswered, as it was shown then.
   * @param {Command} command @returns {boolean} whether its effect is on screen
   */
  anticipateAgain(command) {
    if (command.op === "move") this.#hand.carryAgain(command);
    this.#table.skipMotion();
    return this.anticipate(command);
  }

  /** @param {Reply} reply @param {boolean} isOutdated whether later moves are already on screen */
  showReply({ view, message, mark, notices, dealt, canGoBack, frames }, isOutdated) {
    for (const notice of notices) notify(worded(notice));
    if (message)
      tell(
        worded(message.text),
        mark ? "hint" : message.tone,
        message.tone === "quiet" ? undefined : written(message.text),
      );
    if (!view || isOutdated) return;
    const before = this.view;
    const hadFocus = document.activeElement;
    const continues = isSameGame(before, view);
    this.view = view;
    const { mode } = view;
    const isFresh = !continues && view.moveCount === 0;
    if (isFresh && mode.name === "playing" && mode.daily && !mode.isPractice)
      tell(dailyFacts(view.variant, mode.daily, mode.dailyStreak ?? 0));
    else if (dealt && before.at && before.game === view.game && before.variant !== view.variant)
      tell(worded(catalog.variants[view.variant].title));
    // A second New game leaves an untouched deal, so the way back still leads where it did.
    const keepsWayBack =
      dealt && before.game === view.game && !before.moveCount && view.wayBack === "left";
    if (canGoBack || !(continues || keepsWayBack)) this.#offers.offerWayBack(Boolean(canGoBack));
    this.#showSurroundings(view);
    this.#backGesture.follow(view);
    publishState(view.state, view);
    if (view.at !== before.at) this.#demonstration.stop();
    if (this.#demonstration.isShowing) return;
    if (dealt) this.#showTable(view, "deal");
    else this.#showTable(view, continues ? "move" : "still");
    this.#panels.showCoach();
    if (stanceIn(before) === "looking") this.#hand.putBack();
    this.#pointOut(view);
    if (frames) this.#demonstration.play(frames);
    if (mark) this.#hand.show(mark);
    if (mode.name === "dealing") this.overlay.dealing(mode, () => this.#send({ op: "stop" }));
    else this.overlay.hide();

    const isJustWon = continues && view.state === "won" && before.state === "playing";
    if (isJustWon) this.#table.celebrate();
    this.#keepFocus(hadFocus, isJustWon && mode.name !== "lesson" && !posedOf(view));
    if (!view.settings.sound) return;
    if (message?.tone === "refusal") playSound("refusal");
    else if (isJustWon || dealt) playSound(dealt ? "deal" : "win");
    else if (continues && mode.name !== "review" && before.at !== view.at)
      playSound(backsIn(view) === backsIn(before) ? "place" : "turn", view.streak?.count);
  }

  /** @param {View} view */
  #pointOut({ mode }) {
    if (mode.name === "awaiting") this.#hand.ring(mode.pile);
    if (mode.name === "exercise" && mode.next) this.#hand.show(mode.next.mark);
    if (mode.name !== "review" || mode.overview) return;
    if (mode.better) this.#hand.show(mode.better.mark, mode.played?.mark);
    else if (mode.tempting) this.#hand.show(mode.played?.mark, mode.tempting.mark);
    else if (mode.tip) this.#hand.show(undefined, mode.played?.mark);
  }

  /** A control that has gone must not take the focus with it. @param {Element | null} had @param {boolean} showsWin */
  #keepFocus(had, showsWin) {
    if (document.querySelector("dialog")) return;
    if (showsWin) this.#panels.win.focus();
    else if (had instanceof HTMLElement && had.matches("button, .panel") && !had.offsetParent)
      this.#keyboard.enter();
  }

  /** @param {View} view */
  #showSurroundings(view) {
    applyLook(view);
    showSettings(view.settings);
    this.header.show(view);
    this.#toolbar.show(view);
    this.#offers.show(view);
    this.#panels.show(view);
  }

  /** @param {View} view @param {Manner} manner */
  #showTable(view, manner) {
    const { leftHanded, stockBelow, largePrint, oneTap } = view.settings;
    const style = {
      mirrored: Boolean(leftHanded),
      stockBelow: Boolean(stockBelow),
      largePrint: Boolean(largePrint),
    };
    const isRestyled = this.#table.dress(
      style,
      view.counters.find(({ icon }) => icon),
      view.streak,
    );
    if (
      isRestyled ||
      manner !== "move" ||
      JSON.stringify(view.piles) !== JSON.stringify(this.#table.piles)
    ) {
      // A card may be picked up before Python confirms the last move; any other change drops it.
      if (manner !== "move" || !this.#hand.isHolding(view.piles)) {
        if (manner !== "move" || this.#hand.held) this.#pointer.cancel();
        this.#hand.putBack();
      }
      this.#keyboard.keepingFocus(() => this.#table.draw(view.piles, manner));
    }
    this.#hand.stance = stanceIn(view);
    this.#hand.update(cardsOf(view)?.moves ?? {});
    this.#pointer.oneTap = Boolean(oneTap);
  }
}
