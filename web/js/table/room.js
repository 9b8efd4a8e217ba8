// The room that the cards have, and where panels and messages go so as to cover none of them.
/** @import { Layout, Room } from "./layout.js" */
import { byId, set } from "../dom.js";

export class RoomWatch {
  #app = byId("app");
  #stage = byId("stage");
  #panels = byId("panels");
  #dock = byId("dock");

  /** @param {() => void} onChange */
  constructor(onChange) {
    const observer = new ResizeObserver(() => requestAnimationFrame(onChange));
    for (const element of [this.#stage, this.#panels, this.#dock]) observer.observe(element);
  }

  /** The style sheet says whether panels lie on the table, by the height that it reserves for them. @returns {Room} */
  measure() {
    const { clientWidth: width, clientHeight: height } = this.#stage;
    const reserve = Number.parseFloat(getComputedStyle(this.#stage).getPropertyValue("--reserve"));
    const insists = reserve > 0 && this.#panels.offsetHeight > 0;
    return { width, height, reserve, insists, isUpright: innerHeight > innerWidth };
  }

  /** A message that does not fit under the cards lies on the header. @param {Layout} layout @param {Room} room */
  place({ free }, { height, reserve, insists }) {
    const { style } = this.#app;
    style.setProperty("--free-height", `${Math.max(free.height, reserve ?? 0)}px`);
    style.setProperty("--free-bottom", `${height - free.y - free.height}px`);
    style.setProperty("--free-width", `${free.width}px`);
    const panel = insists ? this.#panels.offsetHeight : 0;
    style.setProperty("--panel-height", `${panel}px`);
    set(this.#dock, { "data-on-header": false });
    set(this.#dock, { "data-on-header": this.#dock.offsetHeight > free.height - panel + 1 });
  }
}
