// A win's figures, and what to do next. It stands clear of the celebration.
/** @import { Send, View, WinView } from "../types.js" */

import { formatTime } from "../clock.js";
import { openCalendar } from "../dialogs/calendar.js";
import { reviewAction } from "../dialogs/review.js";
import { shareResult } from "../dialogs/share.js";
import { fill, h, icon, set, setText, term } from "../dom.js";
import { catalog } from "../embedded.js";
import { cardsOf, insightOf, isEntered, isPractice, savedOf } from "../modes.js";
import { lasting, t, worded } from "../words.js";
import { Insight } from "./insight.js";
import { Panel } from "./panel.js";
import { tell } from "./status.js";

/** @param {View} view */
function remarkOn(view) {
  if (isPractice(view)) return t("win.practice");
  if (view.deal === null) return "";
  if (cardsOf(view)?.assisted) return t("win.assisted");
  return savedOf(view)?.isBestTime ? t("win.best") : "";
}

/** For a deal, the remark names the coach. @param {View} view */
function helpsIn(view) {
  if (isPractice(view)) return "";
  if (cardsOf(view)?.assisted) return view.deal === null ? t("win.coached") : "";
  const saved = savedOf(view);
  return saved ? t("win.helps", { hints: saved.hints, undos: saved.undos }) : "";
}

/** @param {View} view @param {WinView} win */
function facts(view, { streak }) {
  const { ms, moveCount, counters } = view;
  const accuracy = insightOf(view)?.accuracy ?? null;
  return [
    !isEntered(view) && term(t("counter.time"), formatTime(ms)),
    term(t("counter.moves"), String(moveCount)),
    ...counters
      .filter(({ hideable }) => hideable)
      .map(({ label, value }) => term(worded(label), String(value))),
    streak !== null && term(t("statistics.streak"), String(streak)),
    accuracy !== null &&
      term(t("progress.accuracy"), h("span", { "data-accuracy": accuracy }, String(accuracy))),
  ];
}

export class WinPanel {
  #crown = icon("crown", "icon crown");
  #facts = h("dl", { class: "facts" });
  #helps = h("p", { class: "note" });
  #remark = h("p", { class: "remark" });
  #insight = new Insight();
  #panel = new Panel(
    "win",
    null,
    h("h2", { id: "win-title" }, this.#crown, h("span", {}, lasting("win.title"))),
    this.#facts,
    this.#helps,
    this.#remark,
    ...this.#insight.elements,
  );
  #send;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
    set(this.#panel.element, { tabindex: -1, role: "group", "aria-labelledby": "win-title" });
    set(this.#panel.text, { "aria-live": null }); // the move that won has said it all
  }

  focus() {
    this.#panel.element.focus({ preventScroll: true });
  }

  hide() {
    this.#panel.hide();
  }

  /** @param {View} view */
  show(view) {
    const { win, canUndo } = cardsOf(view) ?? {};
    const { daily = null, dailyStreak = null } = savedOf(view) ?? {};
    const send = this.#send;
    if (!win) return;
    const remarks = [
      remarkOn(view),
      win.isBeforeLoss && t("win.later_loss"),
      dailyStreak !== null && t("daily.streak", { count: dailyStreak }),
    ];
    setText(this.#helps, helpsIn(view));
    set(this.#crown, { hidden: daily === null || isPractice(view) });
    fill(this.#facts, ...facts(view, win));
    setText(this.#remark, remarks.filter(Boolean).join(" · "));
    this.#insight.show(view, send);
    const which = win.nextDeal && t("win.next_number", { number: win.nextDeal });
    const again = {
      label: t("win.again"),
      detail:
        [which, worded(catalog.variants[view.nextVariant].options)].filter(Boolean).join(" · ") ||
        undefined,
      act: () => send({ op: "again" }),
      primary: true,
    };
    const back = { label: t("win.back"), act: () => send({ op: "back" }), primary: true };
    const share = async () => tell(await shareResult(view, send));
    this.#panel.show([
      canUndo && reviewAction(view, send),
      canUndo && { label: t("win.share"), act: share },
      daily !== null && {
        label: t("daily.calendar"),
        act: () => openCalendar(view.game, send),
      },
      win.gameWaits ? back : again,
    ]);
  }
}
