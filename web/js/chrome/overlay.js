// What stands in the middle of the table: progress, or a failure.
/** @import { DealingMode } from "../types.js" */
import { button, byId, fill, h, set } from "../dom.js";
import { t } from "../words.js";

export class Overlay {
  #element = byId("overlay");
  #progress = h("progress", { max: 1, "aria-labelledby": "waiting-for" });
  #showing = "";

  hide() {
    this.#show("", () => []);
  }

  get showsFailure() {
    return this.#showing === "failure";
  }

  /**
   * @param {number} share
   * @param {"waiting" | "slim" | "awaited"} style with no cards on the table; with cards in play;
   *   with cards that must wait
   */
  loading(share, style) {
    const isBare = style === "waiting";
    const label = share < 1 ? t("loading.fetching") : t("loading.starting");
    this.#show(`${style} ${label}`, () => [
      isBare &&
        h("img", {
          class: "mark",
          alt: "",
          src: document.querySelector('link[rel="icon"]')?.getAttribute("href"),
        }),
      isBare && h("h2", {}, t("app")),
      h("p", { id: "waiting-for" }, label),
      this.#progress,
    ]);
    this.#progress.value = share * 0.9; // starting Python is the last tenth
  }

  /** @param {DealingMode} dealing @param {() => void} stop */
  dealing({ share, what }, stop) {
    const label = t(`dealing.${what}`);
    this.#show(`dealing ${label}`, () => [
      h("p", { id: "waiting-for" }, label),
      this.#progress,
      button(t("dealing.stop"), stop),
    ]);
    if (what === "puzzle") this.#progress.removeAttribute("value");
    else this.#progress.value = share;
  }

  /** @param {string} cause @param {() => void} retry */
  failure(cause, retry) {
    this.#show("failure", () => [
      h("h2", {}, t("loading.failed")),
      h("p", { role: "alert" }, cause),
      button(t("loading.retry"), retry, { class: "button primary" }),
    ]);
  }

  /** @param {string} key its first word is the style @param {() => import("../dom.js").Child[]} content */
  #show(key, content) {
    if (key === this.#showing) return;
    this.#showing = key;
    set(byId("table"), { "aria-busy": key.startsWith("awaited") && "true" });
    fill(this.#element, key && h("div", { class: `sheet ${key.split(" ")[0]}` }, ...content()));
  }
}
