// A reviewed game's moves, where there is room for them. The slider serves keys and screen readers.
/** @import { ReviewMode } from "../types.js" */
import { fill, h, set } from "../dom.js";
import { t } from "../words.js";
import { cardSign } from "../written.js";

const MOST_LISTED = 1000;

export class MoveList {
  element = h("ol", { class: "move-list", "aria-hidden": "true", tabindex: -1 });
  #listed = "";

  /** @param {(played: number) => void} seek */
  constructor(seek) {
    this.element.addEventListener("click", ({ target }) => {
      const item = target instanceof Element && target.closest("li");
      if (item) seek(item.value - 1);
    });
  }

  /** @param {ReviewMode} review @param {number} played */
  show({ moveList, moments }, played) {
    const { element } = this;
    const listed = `${t("review.tap")}${moveList}`;
    if (listed !== this.#listed) {
      this.#listed = listed;
      const items = moveList.slice(0, MOST_LISTED).map((move, index) => {
        const [card, onto] = move.split(" ");
        return h(
          "li",
          { value: index + 1 },
          card ? cardSign(card) : t("review.tap"),
          onto && " → ",
          onto && cardSign(onto),
        );
      });
      fill(element, ...items);
    }
    const kinds = new Map(moments.map(({ before, kind }) => [before, kind]));
    for (const [index, item] of [...element.children].entries())
      set(item, { "data-kind": kinds.get(index) });
    const [was, now] = [element.querySelector(".now"), element.children[played]];
    if (was === now) return;
    if (was) set(was, { class: null });
    now?.classList.add("now");
    if (now instanceof HTMLElement) element.scrollTop = now.offsetTop - element.clientHeight / 2;
  }
}
