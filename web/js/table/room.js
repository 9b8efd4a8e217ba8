// The room that the cards have, and where panels and messages go so as to cover none of them.
/** @import { Layout, Room } from "./layout.js" */
import { byId, set } from "../dom.js";

const WIDENING = 24; // pixels at a time
const MOST_WIDENING = 0.3; // of the screen

export class RoomWatch {
  #app = byId("app");
  #stage = byId("stage");
  #panels = byId("panels");
  #dock = byId("dock");
  // Room that a panel has taken is kept while it stays open, so that the cards do not jump to and fro.
  #taken = { by: "", height: 0, width: 0 };

  /** @param {() => void} onChange */
  constructor(onChange) {
    const observer = new ResizeObserver(() => requestAnimationFrame(onChange));
    for (const element of [this.#stage, this.#panels, this.#dock, ...this.#panels.children])
      observer.observe(element);
  }

  /** The style sheet says whether panels lie on the table, by the height that it reserves for them. @returns {Room} */
  measure() {
    this.#makeRoom();
    const { clientWidth: width, clientHeight: height } = this.#stage;
    const reserve = Number.parseFloat(getComputedStyle(this.#stage).getPropertyValue("--reserve"));
    const insists = reserve > 0 && this.#panels.offsetHeight > 0;
    const needed = insists && this.#taken.height > reserve ? this.#taken.height : 0;
    return { width, height, reserve, insists, needed, isUpright: innerHeight > innerWidth };
  }

  /** No text is cut. Panels beside the table grow wider until it fits, and those on it grow taller. */
  #makeRoom() {
    const panels = this.#panels;
    const open = [...panels.querySelectorAll(".panel:not([hidden])")].map((each) => each.className);
    const by = [innerWidth, innerHeight, document.documentElement.lang, ...open].join();
    if (by !== this.#taken.by) this.#taken = { by, height: 0, width: 0 };
    const taken = this.#taken;
    const widen = () => this.#app.style.setProperty("--widening", `${taken.width}px`);
    widen();
    while (this.#isCrowded() && taken.width < MOST_WIDENING * innerWidth) {
      taken.width += WIDENING;
      widen();
    }
    taken.height = Math.max(taken.height, panels.offsetHeight);
  }

  #isCrowded() {
    const panels = this.#panels;
    const parts = [...panels.querySelectorAll(".text, .threes")];
    return (
      panels.scrollHeight > panels.clientHeight ||
      parts.some((part) => part.scrollWidth > part.clientWidth + 1)
    );
  }

  /** A message that does not fit under the cards lies on the header. @param {Layout} layout @param {Room} room */
  place({ free }, { height, insists }) {
    const { style } = this.#app;
    style.setProperty("--free-bottom", `${height - free.y - free.height}px`);
    style.setProperty("--free-width", `${free.width}px`);
    const panel = insists ? this.#panels.offsetHeight : 0;
    style.setProperty("--panel-height", `${panel}px`);
    set(this.#dock, { "data-on-header": false });
    set(this.#dock, { "data-on-header": this.#dock.offsetHeight > free.height - panel + 1 });
  }
}
